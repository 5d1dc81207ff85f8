# Where a project says how it starts and how it is tested. Each row is a pattern for a file's path,
# and one for its text.

# The group `name` is a command. Within a `section`, every match counts.
commands:
  - files: 'pyproject\.toml'
    section: '^\[(?:project\.(?:gui-)?scripts|tool\.poetry\.scripts)\].*\n(?:(?!\[).*\n?)*'
    text: '^"?(?P<name>[\w.-]+)"? *='
  - files: 'setup\.(py|cfg)'
    section: 'console_scripts(?:.*\n?)(?:.*=.*:.*\n?)*'
    text: '(?P<name>[\w.-]+) *= *[\w.]+:\w+'
  - files: '(package|composer)\.json'
    section: '"bin"\s*:\s*\{[^}]*'
    text: '"(?P<name>[\w.-]+)"\s*:\s*"'
  - files: 'Cargo\.toml'
    section: '^\[\[bin\]\].*\n(?:(?!\[).*\n?)*'
    text: '^name *= *"(?P<name>[\w.-]+)"'

# Other places where a program starts. The parser adds the functions called `main`.
starts:
  - {files: 'package\.json', text: '^\s*"(start|bin)"\s*:\s*"'}
  - {files: 'Dockerfile', text: '^(ENTRYPOINT|CMD)\b'}
  - {files: 'Procfile', text: '^\w+:'}
  - {files: '__main__\.py|manage\.py|config\.ru|Program\.cs|artisan', text: '\S'}
  - {files: '[aw]sgi\.py', text: '^app(lication)? ='}
  - {files: '(public|web|www)/index\.php', text: '\S'}
  - {files: '(bin|exe)/(?!setup$|console$|test$)[\w.-]+', text: '\A#!'}

# The first that fits a tool wins.
tests:
  - {run: pytest, files: 'pyproject\.toml|pytest\.ini|setup\.cfg|tox\.ini', text: '^\[(tool[.:])?pytest'}
  - {run: tox, files: 'tox\.ini|pyproject\.toml', text: '^\[(testenv|tool\.tox)'}
  - {run: nox, files: 'noxfile\.py', text: '^def test'}
  - {run: 'python {file} test', files: 'manage\.py', text: 'django'}
  - {run: 'python {file}', files: 'run_?tests\.py', text: '__main__'}
  - {run: './{file}', files: '(run_?tests?|test)\.sh', text: '\A#!'}
  - {run: npm test, files: 'package\.json', text: '"test"\s*:\s*"(?!echo)'}
  - {run: go test ./..., files: 'go\.mod', text: '^module'}
  - {run: cargo test, files: 'Cargo\.toml', text: '^\[(package|workspace)'}
  - {run: mvn test, files: 'pom\.xml', text: '<project'}
  - {run: ./gradlew test, files: gradlew, text: '\A#!'}
  - {run: dotnet test, files: '[^/]+\.(slnx?|csproj)', text: 'Test'}
  - {run: bundle exec rspec, files: '\.rspec|spec/spec_helper\.rb', text: '\S'}
  - {run: bundle exec rake test, files: Rakefile, text: 'TestTask\.(new|create)(\(:test\)| :test| do| \{|$)|task[ (]:?test\b'}
  - {run: composer test, files: 'composer\.json', text: '"test"\s*:\s*["\[]'}
  - {run: vendor/bin/phpunit, files: 'phpunit(\.dist)?\.xml(\.dist)?', text: '<phpunit'}
  - {run: ctest, files: 'CMakeLists\.txt', text: '(?i)^\s*(enable_testing\s*\(|include\s*\(\s*CTest)'}
  - {run: meson test, files: 'meson\.build', text: '^\s*(test\(|subdir\(.tests?.\))'}
  - {run: make test, files: '(GNUm|[Mm])akefile', text: '^test\s*:(?!=)'}
  - {run: make check, files: '(GNUm|[Mm])akefile(\.am)?', text: '^check\s*:(?!=)|^(TESTS|check_PROGRAMS)\b'}
