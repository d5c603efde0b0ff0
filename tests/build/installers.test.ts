import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { validateConfiguration } from 'app-builder-lib/out/util/config/config'
import { afterEach, expect, it, vi } from 'vitest'
import { LANGUAGES } from '../../shared/language'
import { ROOT } from '../support/programs'

async function configWith(certificate) {
  vi.resetModules()
  vi.stubEnv('CSC_NAME', '')
  vi.stubEnv('CSC_LINK', certificate)
  return (await import('../../build/electron-builder.js')).default
}
const validate = (config) => validateConfiguration(structuredClone(config), { isEnabled: false })

afterEach(() => vi.unstubAllEnvs())

it('fits electron-builder’s schema, which a misspelt key would not', async () => {
  const config = await configWith('')
  await validate(config)
  await expect(validate({ ...config, nsis: { perUser: true } })).rejects.toThrow()
})

it('signs a Mac app ad hoc, unless there is a certificate', async () => {
  expect((await configWith('')).mac).toMatchObject({ identity: '-', notarize: false })
  const { mac } = await configWith('certificate.p12')
  expect([mac.identity, mac.notarize]).toEqual([undefined, undefined])
})

it('names files that exist, and explains the local network in each language', async () => {
  const { win, mac, linux } = await configWith('')
  expect([win.icon, mac.icon, linux.icon, mac.entitlements].filter((file) => !existsSync(join(ROOT, file)))).toEqual([])
  for (const language of LANGUAGES)
    expect(readFileSync(join(ROOT, `build/mac/${language}.lproj/InfoPlist.strings`), 'utf8')).toMatch(
      /^"NSLocalNetworkUsageDescription" = ".+";$/m,
    )
})

it('gives Windows a zip, and no self-unpacking file whose second start would empty the first one’s folder', async () => {
  const { win } = await configWith('')
  expect(win.target.map(({ target }) => target)).toEqual(['nsis', 'zip'])
  expect(readFileSync(join(ROOT, '.github/workflows/build.yml'), 'utf8')).toContain('dist/*.zip')
})
