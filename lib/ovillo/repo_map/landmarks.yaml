# Where a project says how it starts and how it is tested. Each row is a pattern for a file's path,
# and one for its text.

# The text's first group is the sign that the map quotes; with no text, the file's name is the sign.
# Within a `section`, every match counts. The parser adds the functions called `main`.
entry_points:
  - kind: command
    files: 'pyproject\.toml'
    section: '^\[(?:project\.(?:gui-)?scripts|tool\.poetry\.scripts)\].*\n(?:(?!\[).*\n?)*'
    text: '^"?([\w.-]+)"? *='
  - kind: command
    files: 'setup\.(py|cfg)'
    section: 'console_scripts(?:.*\n?)(?:.*=.*:.*\n?)*'
    text: '([\w.-]+) *= *[\w.]+:\w+'
  - kind: command
    files: '(package|composer)\.json'
    section: '"bin"\s*:\s*\{[^}]*'
    text: '"([\w.-]+)"\s*:\s*"'
  - kind: command
    files: 'Cargo\.toml'
    section: '^\[\[bin\]\].*\n(?:(?!\[).*\n?)*'
    text: '^name *= *"([\w.-]+)"'
  - {kind: django, files: 'management/commands/[^\W_]\w*\.py', text: '^(class Command)\b'}
  - {kind: routes, files: '[^/]+\.py', text: '^(urlpatterns)\b'}
  - {kind: routes, files: 'config/routes\.rb', text: '\.(routes\.draw)\b'}
  - {kind: routes, files: 'routes/[^/]+\.php', text: '^(Route::\w+)'}
  - {kind: launcher, files: 'package\.json', text: '^[ \t]*("start")\s*:\s*"'}
  - {kind: launcher, files: '(\w+\.)?Dockerfile(\.[a-z]+)?', text: '(?<!\\\n)^(ENTRYPOINT|CMD)\b'}
  - {kind: launcher, files: 'Procfile|config\.ru|Program\.cs|artisan|(public|web|www)/index\.php'}
  - {kind: launcher, files: '[aw]sgi(/__init__)?\.py', text: '^(app(lication)?) ='}
  - {kind: script, files: 'package\.json', text: '^[ \t]*("bin")\s*:\s*"'}
  - {kind: script, files: '__main__\.py'}
  - {kind: script, files: '(?!__main__)[^/]+\.py', text: '^(if __name__) =='}
  - {kind: script, files: '(bin|exe)/(?!setup$|console$|test$)[\w-]+', text: '\A(#!)'}

# The first that fits a tool wins.
tests:
  - {run: pytest, files: 'pyproject\.toml|pytest\.ini|setup\.cfg|tox\.ini', text: '^\[(tool[.:])?pytest'}
  - {run: tox, files: 'tox\.ini|pyproject\.toml', text: '^\[(testenv|tool\.tox)'}
  - {run: nox, files: 'noxfile\.py', text: '^def test'}
  - {run: 'python {file} test', files: 'manage\.py', text: 'django'}
  - {run: 'python {file}', files: 'run_?tests\.py', text: '__main__'}
  - {run: './{file}', files: '(run_?tests?|test)\.sh', text: '\A#!'}
  - {run: '{npm} test', files: 'package\.json', text: '"test"\s*:\s*"(?!echo)'}
  - {run: go test ./..., files: 'go\.mod', text: '^module'}
  - {run: cargo test, files: 'Cargo\.toml', text: '^\[(package|workspace)'}
  - {run: mvn test, files: 'pom\.xml', text: '<project'}
  - {run: ./gradlew test, files: gradlew, text: '\A#!'}
  - {run: 'dotnet test {file}', files: '[^/]+\.(slnx?|csproj)', text: 'Test'}
  - {run: bundle exec rspec, files: '\.rspec|spec/spec_helper\.rb', text: '\S'}
  - {run: bundle exec rake test, files: Rakefile, text: 'TestTask\.(new|create)(\(:test\)| :test| do| \{|$)|task[ (]:?test\b'}
  - {run: composer test, files: 'composer\.json', text: '"test"\s*:\s*["\[]'}
  - {run: vendor/bin/phpunit, files: 'phpunit(\.dist)?\.xml(\.dist)?', text: '<phpunit'}
  - {run: ctest, files: 'CMakeLists\.txt', text: '(?i)^\s*(enable_testing\s*\(|include\s*\(\s*CTest)'}
  - {run: meson test, files: 'meson\.build', text: '^\s*(test\(|subdir\(.tests?.\))'}
  - {run: make test, files: '(GNUm|[Mm])akefile', text: '^test\s*:(?!=)'}
  - {run: make check, files: '(GNUm|[Mm])akefile(\.am)?', text: '^check\s*:.*test|^(TESTS|check_PROGRAMS)\b'}
