# Copy this to .github/workflows/ in your game's repository.
# It expects PCG Forge in the game's package.json: npm install --save-dev <a tarball or git URL>
name: Content
on: [push, pull_request]
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: npm ci
      # --no keeps npx to the installed command.
      - name: The engine's files match the recipe and the edits
        run: npx --no -- pcg build --check
      - name: Links, names and banned words are in order
        run: npx --no -- pcg validate
