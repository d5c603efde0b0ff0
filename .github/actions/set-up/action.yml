name: Set up
description: Node, the dependencies, and a Chromium to play the guests

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v5
      with:
        node-version: 22
        cache: npm
    - shell: bash
      run: |
        npm ci
        npx playwright install --with-deps --no-shell chromium
        echo "CHROMIUM_PATH=$(node -p "require('@playwright/test').chromium.executablePath()")" >> "$GITHUB_ENV"
    # Ubuntu otherwise denies Chromium the namespaces that its sandbox is made of.
    - if: runner.os == 'Linux'
      shell: bash
      run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
