#!/usr/bin/env bash
# Builds, serves, tests and benchmarks Fogpath. Needs Go and Node; installs the rest.
set -euo pipefail
cd "$(dirname "$0")"

LINT_VERSION=v2.15.0
LINT=.cache/golangci-lint-$LINT_VERSION/golangci-lint
passed=0
failed=0

usage() {
  cat <<'TEXT'
Usage: ./build.sh [COMMAND]
  build             write dist/: the site, its zip, the offline file and the command (default)
  dev               write dist/site alone, quickly
  serve [--port N]  build, then serve the site on this computer
  test              run every linter and test
  bench             run the benchmarks, natively, under WebAssembly and in Chromium
TEXT
}

die() {
  echo "build.sh: $*" >&2
  exit 1
}

install_packages() {
  command -v go >/dev/null || die "Go is missing: install it from https://go.dev/dl/"
  command -v npm >/dev/null || die "Node.js 20 or later is missing: install it from https://nodejs.org/"
  if ! cmp -s site/package-lock.json site/node_modules/.installed; then
    (cd site && npm ci --no-audit --no-fund)
    cp site/package-lock.json site/node_modules/.installed
  fi
}

install_linter() {
  [ -x "$LINT" ] || GOBIN=$PWD/$(dirname "$LINT") go install "github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$LINT_VERSION"
}

# The names here are also those that site/playwright.config.ts looks for.
has_chromium() {
  command -v "${CHROMIUM:-chromium}" chromium-browser google-chrome >/dev/null
}

install_chromium() {
  has_chromium && return
  local apt=(env DEBIAN_FRONTEND=noninteractive apt-get)
  [ "$(id -u)" = 0 ] || apt=(sudo -n "${apt[@]}")
  if command -v apt-get >/dev/null && "${apt[@]}" update -qq; then
    "${apt[@]}" install -y -qq chromium >/dev/null || true
  fi
  has_chromium || die "the browser tests need Chromium. Run 'sudo apt-get install chromium', or set CHROMIUM to the path of Chromium or Chrome."
}

# Go passes the environment to a WebAssembly program in a few kilobytes, so most of it stays behind.
go_test_wasm() {
  GOOS=js GOARCH=wasm go test \
    -exec "env -i 'PATH=$PATH' 'FOGPATH_CORPUS=${FOGPATH_CORPUS:-}' '$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" "$@"
}

in_site() {
  (cd site && npx --no-install "$@")
}

# Nothing is timed: this shows that they still run.
small_benchmarks() {
  go test -run '^$' -bench . -benchtime 1x -skip 'Refine|Exact|AgainstGRPHEFT|/000|//000' ./... >.cache/suite.log 2>&1 ||
    { cat .cache/suite.log; return 1; }
}

# check TITLE COMMAND... counts as one test.
check() {
  echo "== $1"
  if "${@:2}"; then passed=$((passed + 1)); else failed=$((failed + 1)); fi
}

# suite TITLE PASS FAIL COMMAND... counts the lines of output that match PASS and FAIL.
# It shows all the output only on failure; a crash counts as one failed test.
suite() {
  echo "== $1"
  local log=.cache/suite.log status=0 passes failures
  "${@:4}" >"$log" 2>&1 || status=$?
  passes=$(grep -cE -- "$2" "$log" || true)
  failures=$(grep -cE -- "$3" "$log" || true)
  if [ "$status" != 0 ]; then
    grep -vE -- "$2|^=== |^ +--- PASS" "$log" || true
    [ "$failures" != 0 ] || failures=1
  fi
  grep -E -- '^--- SKIP|^ +[0-9]+ skipped' "$log" || true
  echo "   passed: $passes, failed: $failures"
  passed=$((passed + passes))
  failed=$((failed + failures))
}

run_tests() {
  install_linter
  install_chromium
  [ -n "${FOGPATH_CORPUS:-}" ] || echo "FOGPATH_CORPUS is not set: tests on public workflow files are skipped."
  check "Build" go run ./tools/bundle
  check "golangci-lint" "$LINT" run --allow-parallel-runners ./...
  check "golangci-lint, WebAssembly" env GOOS=js GOARCH=wasm "$LINT" run --allow-parallel-runners ./core/... ./render/... ./wasm/...
  check "Biome" in_site biome ci --error-on-warnings .
  check "TypeScript" in_site tsc
  suite "Go tests" '^--- PASS' '^--- FAIL' go test -v ./...
  suite "Go tests, WebAssembly" '^--- PASS' '^--- FAIL' go_test_wasm -v ./core/...
  check "Benchmarks, once each on small inputs" small_benchmarks
  suite "Browser tests" '^ +✓ ' '^ +✘ ' in_site playwright test --project tests
  echo "$passed passed, $failed failed"
  [ "$failed" = 0 ]
}

run_benchmarks() {
  # The skipped ones measure the quality of schedules, which no hardware changes: see docs/search.md.
  local timed=(-run '^$' -bench . -benchtime 100ms -skip 'Refine(Cost|Makespan)|Exact|AgainstGRPHEFT')
  install_chromium
  go run ./tools/bundle
  echo "== Native"
  go test "${timed[@]}" -benchmem ./...
  echo "== WebAssembly"
  go_test_wasm "${timed[@]}" ./core/... ./render/...
  echo "== Chromium"
  in_site playwright test --project bench
}

case "${1:-build}" in
  build) install_packages; go run ./tools/bundle ;;
  dev) install_packages; go run ./tools/bundle -dev ;;
  serve) install_packages; go run ./tools/bundle; exec dist/fogpath serve dist/site "${@:2}" ;;
  test) install_packages; run_tests ;;
  bench) install_packages; run_benchmarks ;;
  help | -h | --help) usage ;;
  *) usage >&2; exit 2 ;;
esac
