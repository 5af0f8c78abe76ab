name: Test and publish

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install what a bare Debian lacks
        run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make python3 zstd
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Let git read a checkout that another user owns
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Keep the compiled runtime
        uses: actions/cache@v4
        with:
          path: ~/.cache/fliperama
          key: runtime-${{ hashFiles('fliperama/runtime/*.py', 'fliperama/runtime/*.c') }}
      - run: make test
      - if: github.ref == 'refs/heads/main'
        id: pages
        uses: actions/configure-pages@v5
      - if: github.ref == 'refs/heads/main'
        run: .venv/bin/fliperama build --url "$SITE_URL"
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v3
        with:
          path: build/site
    permissions:
      contents: read
      pages: read

  deploy:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
