appId: app.veilkeeper.desktop
copyright: Copyright © the Veilkeeper contributors
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
icon: resources/icons/icon.png
files:
  - out/**
  # The other packages serve only the command, which an installer does not have.
  - '!node_modules/!(fflate)/**'
# The .deb needs a homepage, and package.json gives it this copy of the README.
extraResources: README.md
npmRebuild: false
# The app makes no requests, so it has no updater to describe releases to.
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # The build of a pull request skips the signing that would follow.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: veil
    name: Veilkeeper campaign
    description: Veilkeeper campaign
    mimeType: application/x-veilkeeper-campaign
    role: Editor
    rank: Owner

win:
  target: nsis
nsis:
  oneClick: false
  # Windows registers a file association only for an install that all users share.
  perMachine: true
  allowToChangeInstallationDirectory: true

mac:
  target:
    - target: dmg
      arch: [arm64, x64]
  category: public.app-category.role-playing-games
  # Setting the fuses breaks Electron's own signature, and Apple silicon runs nothing unsigned.
  identity: '-'
  hardenedRuntime: false

linux:
  # The .deb installs the AppArmor profile that the sandbox needs. An AppImage may quietly run without one.
  target: deb
  category: Game;RolePlaying
  syncDesktopName: true
  maintainer: Veilkeeper contributors
