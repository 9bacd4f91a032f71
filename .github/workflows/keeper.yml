# Keeps a deployment with no server. It does nothing until the repository has the variable FAIRDECK_DEPLOYMENT.
# See docs/keeper.md.
name: keeper

on:
  schedule:
    - cron: "7,22,37,52 * * * *"
  workflow_dispatch:

permissions:
  contents: read

# Two runs with one key would replace each other's transactions.
concurrency: keeper

jobs:
  keep:
    if: vars.FAIRDECK_DEPLOYMENT != ''
    runs-on: ubuntu-latest
    timeout-minutes: 30
    env:
      FAIRDECK_DEPLOYMENT: ${{ vars.FAIRDECK_DEPLOYMENT }}
      FAIRDECK_DRAND_URLS: ${{ vars.FAIRDECK_DRAND_URLS }}
      FAIRDECK_TIMELOCK_URLS: ${{ vars.FAIRDECK_TIMELOCK_URLS }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: actions/cache@v4
        id: built
        with:
          key: built-${{ github.sha }}
          path: |
            node_modules
            dist
      - if: steps.built.outputs.cache-hit != 'true'
        run: npm ci
      - name: Do what is due, and a minute later what that has made due
        env:
          FAIRDECK_RPC_URL: ${{ secrets.FAIRDECK_RPC_URL }}
          FAIRDECK_PRIVATE_KEY: ${{ secrets.FAIRDECK_PRIVATE_KEY }}
          FAIRDECK_WEBHOOK_URL: ${{ secrets.FAIRDECK_WEBHOOK_URL }}
        run: |
          node dist/src/cli/main.js keeper --once --max-fee 50 || echo "The second pass tries again."
          sleep 60
          node dist/src/cli/main.js keeper --once --max-fee 50
