import { readFileSync } from 'node:fs'
import { join } from 'node:path'

const { ELECTRON_OVERRIDE_DIST_PATH: runtime, CSC_LINK, CSC_NAME } = process.env
const hasCertificate = Boolean(CSC_LINK || CSC_NAME)

/** @type {import('electron-builder').Configuration} */
export default {
  appId: 'app.oraksil.desktop',
  copyright: 'Copyright © 2026 The Oraksil maintainers',
  artifactName: '${productName}-${version}-${os}-${arch}.${ext}',
  // Everything is bundled, so the package needs no node_modules.
  files: ['out', '!out/main/cli.cjs'],
  extraResources: [{ from: 'out/NOTICES.txt', to: 'NOTICES.txt' }],
  npmRebuild: false,
  publish: null,
  electronLanguages: ['en', 'ko'],
  // The variable that points the `electron` package at another runtime does the same here.
  ...(runtime && { electronDist: runtime, electronVersion: readFileSync(join(runtime, 'version'), 'utf8').trim() }),

  // Cookie encryption stays off: the app has no cookies, and macOS would ask for the keychain.
  electronFuses: {
    runAsNode: false,
    enableNodeOptionsEnvironmentVariable: false,
    enableNodeCliInspectArguments: false,
    enableEmbeddedAsarIntegrityValidation: true,
    onlyLoadAppFromAsar: true,
    grantFileProtocolExtraPrivileges: false,
  },

  win: {
    icon: 'build/icon.ico',
    target: [
      { target: 'nsis', arch: 'x64' },
      // Not `portable`: it unpacks every start into one folder, which a second start empties. With a new folder each
      // time, the firewall would ask at every start.
      { target: 'zip', arch: 'x64' },
    ],
  },
  nsis: {
    artifactName: '${productName}-${version}-setup.${ext}',
    oneClick: true,
    perMachine: false,
    packElevateHelper: false,
    deleteAppDataOnUninstall: false,
    installerLanguages: ['en_US', 'ko_KR'],
  },

  mac: {
    icon: 'build/icon.icns',
    category: 'public.app-category.games',
    target: [{ target: 'dmg', arch: ['arm64', 'x64'] }],
    // Apple silicon starts nothing that is unsigned. With a certificate, the APPLE_* variables turn notarising on.
    ...(!hasCertificate && { identity: '-', notarize: false }),
    hardenedRuntime: true,
    entitlements: 'build/mac/entitlements.plist',
    entitlementsInherit: 'build/mac/entitlements.plist',
    extendInfo: {
      NSLocalNetworkUsageDescription: 'Oraksil uses your Wi-Fi to let friends join your party, and to find theirs.',
      NSBonjourServices: ['_oraksil._tcp'],
    },
    extraResources: [{ from: 'build/mac', to: '.', filter: ['*.lproj/*'] }],
  },

  linux: { icon: 'build/icon.png', category: 'Game', target: ['AppImage', 'tar.gz'] },
}
