import { config } from 'zod'

// Zod would otherwise try to compile its schemas, which the CSP forbids. This must run before any is built.
config({ jitless: true })
