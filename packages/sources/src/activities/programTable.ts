import type { CallActivity } from '@tidepet/core';

/**
 * Beside the activities: `format` lints and may rewrite files, `checkout` is git changing the
 * working tree, `patch` is an edit with git, and `setup` is a step such as `cd`, which is not blamed when a command fails.
 */
export type Kind = CallActivity | 'format' | 'checkout' | 'patch' | 'setup';

/** A program, and any subcommands, joined by `>`. The longest entry that fits a command decides. */
export const PROGRAMS: Readonly<Record<Kind, string>> = {
  test: `jest vitest mocha _mocha ava tap tape uvu jasmine karma>start playwright>test cypress>run
    wdio cucumber-js web-test-runner wtr bun>test deno>test ng>test react-scripts>test craco>test
    vue-cli-service>test:unit ember>test hardhat>test forge>test
    pytest py.test unittest nose2 nosetests behave doctest manage.py>test django-admin>test
    django>test setup.py>test hatch>test rye>test
    go>test gotestsum ginkgo cargo>test cargo>t cargo>nextest>run cargo>llvm-cov cargo>tarpaulin
    cargo>insta>test cargo>miri>test cross>test wasm-pack>test
    rspec cucumber rails>test rails>test:system rails>test:all rails>spec
    dotnet>test dotnet>vstest phpunit pest paratest simple-phpunit behat codecept>run artisan>test
    ctest meson>test bazel>test bazel>coverage bazelisk>test prove bats swift>test mix>test
    dart>test flutter>test zig>test zig>build>test stack>test cabal>test lein>test`,
  lint: `eslint oxlint biome standard xo stylelint markdownlint markdownlint-cli2 knip vue-tsc
    svelte-check astro>check flow next>lint ng>lint deno>lint deno>check
    ruff flake8 pylint mypy pyright basedpyright ty>check pyrefly>check pyflakes pycodestyle
    pydocstyle bandit py_compile pre-commit>run prek>run codespell
    go>vet golangci-lint staticcheck revive golint gofmt goimports gofumpt cargo>clippy cargo>check
    checkstyle ktlint detekt rubocop standardrb srb>tc brakeman
    phpstan psalm phpcs clang-tidy clang-format cppcheck cpplint prettier
    shellcheck shfmt actionlint hadolint yamllint tflint terraform>validate swiftlint mix>credo
    dart>analyze flutter>analyze`,
  format: `black isort ruff>format go>fmt cargo>fmt cargo>fix rustfmt deno>fmt dprint>fmt
    dotnet>format php-cs-fixer phpcbf pint terraform>fmt mix>format dart>format`,
  build: `tsc tsgo esbuild webpack rollup tsup tsdown swc babel vite>build next>build nuxt>build
    astro>build parcel>build ng>build react-scripts>build bun>build deno>compile
    build uv>build poetry>build hatch>build pdm>build setup.py>build maturin>build maturin>develop
    sphinx-build mkdocs>build go>build cargo>build cargo>b cargo>doc cross>build rustc
    javac kotlinc gem>build dotnet>build dotnet>publish dotnet>pack msbuild
    gcc g++ cc c++ clang clang++ cmake configure meson>setup meson>compile bazel>build bazelisk>build
    docker>build docker>buildx>build docker>compose>build podman>build swift>build zig>build
    mix>compile flutter>build stack>build cabal>build`,
  install: `npm>install npm>i npm>ci npm>add npm>update npm>uninstall npm>remove pnpm>install pnpm>i
    pnpm>add pnpm>update pnpm>remove yarn>install yarn>add yarn>remove yarn>upgrade bun>install bun>i
    bun>add bun>remove deno>install deno>add playwright>install
    pip>install pip>uninstall pipx>install uv>sync uv>add uv>remove uv>lock uv>pip>install
    uv>pip>sync uv>tool>install poetry>install poetry>add poetry>update poetry>lock pdm>install
    pdm>add pdm>sync pipenv>install pipenv>sync rye>sync conda>install conda>create mamba>install
    micromamba>install pixi>install pixi>add go>get go>install go>mod>download go>mod>tidy
    go>mod>vendor cargo>add cargo>install cargo>fetch cargo>update rustup>component>add
    rustup>toolchain>install gem>install bundle bundle>install bundle>add bundle>update dotnet>restore
    dotnet>add dotnet>tool>install nuget>restore composer>install composer>require composer>update
    conan>install vcpkg>install mix>deps.get mise>install asdf>install apt>install apt>update
    apt-get>install apt-get>update apk>add dnf>install yum>install brew>install`,
  read: `cat head tail less more bat nl wc ls tree stat file du od xxd hexdump strings diff cmp sed
    awk jq yq cut sort uniq column tac Get-Content Get-ChildItem`,
  search: 'grep egrep fgrep rg ag ack find fd fdfind locate ast-grep Select-String',
  edit: `apply_patch applypatch patch mv cp rm rmdir touch ln truncate tee sd Set-Content
    Add-Content Remove-Item Move-Item`,
  git: 'git gh glab jj hg git>stash>list git>stash>show',
  checkout: `git>checkout git>switch git>restore git>stash git>am git>merge git>pull
    git>clean git>rebase git>revert git>cherry-pick git>rm git>mv gh>pr>checkout`,
  patch: 'git>apply',
  web: 'curl wget http https xh Invoke-WebRequest Invoke-RestMethod',
  agent: 'claude codex gemini copilot qwen opencode aider',
  setup: `cd pushd popd export unset set source . echo printf true : pwd sleep mkdir date clear
    nvm>use conda>activate`,
  other: `bundle>list bundle>info bundle>show vitest>list vitest>bench vitest>init ruff>rule ruff>clean biome>init golangci-lint>version
    ginkgo>version ginkgo>bootstrap ginkgo>generate webpack>serve`,
};

/** Flags that change what an entry above does. The first row that fits decides. */
export const FLAG_RULES: readonly (readonly [entries: string, flags: string, kind: Kind])[] = [
  ['cargo>test cargo>t cargo>nextest>run', '--no-run', 'build'],
  ['go>test', '-c', 'build'],
  ['go>test', '-bench', 'other'],
  ['cmake', 'test check', 'test'],
  ['go>test go>build ctest', '-n -N', 'other'],
  ['dotnet>test', '-t', 'other'],
  ['jest pytest mocha', '-V', 'other'],
  ['jest vitest eslint prettier tsc', '-v', 'other'],
  ['node tsx', '--test', 'test'],
  ['node', '--check -c', 'lint'],
  ['php', '-l', 'lint'],
  ['ruby', '-c', 'lint'],
  ['bash sh', '-n', 'lint'],
  ['tsc tsgo', '--noEmit', 'lint'],
  [
    'sed perl ruby yq',
    '-i -pi -0pi -0777pi -lpi -ni -pie -Ei -iE -ri --in-place --inplace',
    'edit',
  ],
  ['awk', 'inplace', 'edit'],
  ['find', '-delete', 'edit'],
  ['prettier gofmt goimports gofumpt shfmt', '-w', 'format'],
  ['rubocop', '-a -A --autocorrect --autocorrect-all', 'format'],
  ['clang-format', '-i', 'format'],
  ['git>checkout git>switch', '-b -B -c -C', 'git'],
  ['git>restore git>rm git>apply', '--staged --cached --check --stat', 'git'],
  ['git', '--hard', 'checkout'],
];

/** With one of these a check runs nothing, whatever its program or task. */
export const IDLE_FLAGS = `--list --list-tests --listTests -list --list-suites --list-groups
  --collect-only --collectonly --co --fixtures --markers --setup-plan --setup-only --dry-run
  --dryRun --dry --just-print --show-only --showConfig --show-config --print-config --clearCache
  --init --notest --listenvs --list-sessions --gtest_list_tests`;
/** With one of these, a command may succeed though its check has not run. */
export const MAY_SKIP_FLAGS = '--if-present --detach --passWithNoTests';
/** It ends well, and says nothing, if its tests were never built. */
export const MAY_SKIP_ENTRY = 'dotnet>test';
export const HELP_FLAGS = '--help -help --version -version';
export const FIX_FLAGS = '--fix --write --apply';
export const CHECK_FLAGS =
  '--check --diff --check-only --verify-no-changes --dry-run --test -check';

/** Flags whose value is the next word, which must not be taken for a subcommand or a task. */
export const VALUE_FLAGS: Readonly<Record<string, string>> = {
  'git go make gmake ninja': '-C -c -f --file --directory -o -I -t',
  'npm npx pnpm yarn bun bunx': `--prefix -w --workspace --filter -F -C --dir --cwd -p --package
    --loglevel --reporter --from --include --exclude`,
  'uv uvx poetry pdm pipx conda mamba micromamba pixi hatch': `--with --python -p --project
    --directory --extra --group --package --from --env-file --with-requirements -C -n --name -e`,
  'just task mise rake': '-f --justfile -d --dir --working-directory -C --cd -t --taskfile',
  'turbo nx lerna': '--filter -F --scope -p --projects --base --head --exclude',
  'mvn mvnw gradle gradlew': '-pl -f -P -T -s -p -x --exclude-task --tests --project-dir -rf',
  'cargo cross': '--manifest-path --config --color -Z',
  'python coverage': '-W -X --source --rcfile',
  'node tsx ruby php': '-r --require --import --loader -I -d',
  timeout: '-s -k --signal --kill-after',
  'sudo env nice xargs dotenv xvfb-run': '-u -C -n -I -P -L -d -e -s',
  'c8 nyc': '-r --reporter',
  'docker docker-compose podman': `-v --volume -w --workdir -e --env -f --file -u --user -p --name
    --network --env-file --platform --entrypoint`,
};

/** They run the command that follows, and give its exit code. The number is of words before it. */
export const WRAPPERS: Readonly<Record<number, string>> = {
  0: `env time nice nohup sudo command exec stdbuf unbuffer xvfb-run cross-env dotenv valgrind xargs
    npx bunx pnpx uvx c8 nyc npm>exec npm>x pnpm>exec pnpm>dlx yarn>exec yarn>dlx bun>x
    uv>run uv>tool>run poetry>run pipenv>run pipx>run rye>run conda>run mamba>run micromamba>run
    bundle>exec composer>exec corepack go>tool mise>exec mise>x asdf>exec`,
  1: `timeout gtimeout flock rustup>run direnv>exec docker>run docker>exec docker>compose>run
    docker>compose>exec docker-compose>run docker-compose>exec podman>run`,
};

export const SHELLS = 'bash sh zsh dash ksh pwsh powershell cmd';

/** They run a module, or a file whose name may tell what it does. */
export const INTERPRETERS = 'python py pypy node tsx ts-node ruby php perl coverage>run';

/** The next word names a script of the project's, or else a program. */
export const SCRIPT_RUNNERS = `npm npm>run npm>run-script pnpm pnpm>run yarn yarn>run bun bun>run
  yarn>workspaces>run yarn>workspaces>foreach yarn>workspaces>foreach>run deno>task composer
  composer>run composer>run-script pdm pdm>run hatch>run pixi>run poe lerna>run cargo>make
  cargo>xtask`;

/** Every word that follows may name a task. The value is the task that runs if none is named. */
export const TASK_RUNNERS: Readonly<Record<string, string>> = {
  build: 'make gmake ninja ant',
  test: 'tox tox>run nox rake',
  '': `just task mise mise>run turbo turbo>run nx nx>run nx>run-many nx>affected moon>run run-s run-p
    npm-run-all invoke grunt gulp mvn mvnw gradle gradlew sbt`,
};

/** A task's name is split into words, and the first row that has one of them decides. */
export const TASK_WORDS: readonly (readonly [Kind, string])[] = [
  [
    'other',
    'clean help list serve start seed setup generate gen deploy open data prepare fixtures',
  ],
  ['lint', 'lint linter lints typecheck typing types type tsc vet clippy eslint mypy ruff flake8'],
  ['lint', 'rubocop phpstan analyse analyze checkstyle ktlint detekt style'],
  ['format', 'format fmt prettier spotless'],
  ['build', 'build compile assemble bundle classes jar dist'],
  ['test', 'test tests t spec specs e2e unit unittest pytest jest vitest rspec coverage cov py'],
  ['install', 'install deps dependencies bootstrap'],
  ['lint', 'check'],
];

/** Any other name, such as `test_runner`, may not run tests, so it passes only with a summary. */
export const PLAIN_TEST_TASK =
  /^(?::[\w:-]{0,64}:)?(?:(?:run|unit|integration|e2e)[-_:]?)?(?:t|tst|tests?|specs?|unit|e2e)(?:[-_:]?(?:unit|integration|e2e|ci|all|run|coverage|(?:debug|release)UnitTest))?$/i;

/** Tasks and scripts that often run the tests among other checks. */
export const MAY_TEST_TASK =
  /^(?:ci|verify|validate|checks?|qa|all|pre-?(?:commit|push|submit|flight))(?:[-_:](?:all|ci|local|fast|full))?$/;

/** Tasks that mean something of their own to one runner. */
export const OWN_TASKS: Readonly<Record<string, Readonly<Record<string, readonly Kind[]>>>> = {
  'mvn mvnw': { verify: ['build', 'test'], package: ['build', 'test'], install: ['build', 'test'] },
  'gradle gradlew': { build: ['build', 'test'], check: ['test'] },
  'make gmake ninja': { check: ['test'], all: ['build'] },
};

/** Files whose change is no edit: devices, logs, caches, build output and loose temporary files. */
export const SCRATCH_PATH =
  /^\/dev\/|^(?:\/tmp|\$\{?TMPDIR\}?)\/[^/]*\/?$|^\$\{?GITHUB_|^(?:\$null|nul)$|\.(?:log|out|tmp|bak|orig|pyc|diff|patch)$|(?:^|\/)(?:node_modules|__pycache__|\.venv|\.\w*_?cache)(?:\/|$)|^(?:\.\/)?(?:dist|build|target|coverage)(?:\/|$)/;

/** How a one-off script in Python, JavaScript, Ruby or PHP writes a file. */
export const WRITES_A_FILE =
  /\b(?:write_text|write_bytes|writeFile(?:Sync)?|appendFile(?:Sync)?|File\.write|file_put_contents)\(|\bopen\((?:(?:[^()\n]|\([^()\n]{0,100}\)){1,200}, ?)?(?:mode=)?['"](?:[wa][bt+]?|r\+)['"]/;
