// Zod would otherwise try to compile its schemas, which the CSP forbids. Its `config` is not used, as that would load it.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } })
