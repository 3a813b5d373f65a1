name: Set up the toolchain
description: Installs JDK 25 and Maven 3.10.

runs:
  using: composite
  steps:
    - uses: actions/setup-java@v6
      with:
        distribution: temurin
        java-version: "25"
        cache: maven
    # The runner's own Maven may be too old for the build, but it can download a newer one.
    - shell: bash
      working-directory: ${{ runner.temp }}
      env:
        MAVEN_RELEASE: 3.10.3
      run: |
        mvn -q -B org.apache.maven.plugins:maven-dependency-plugin:3.11.0:unpack \
          "-Dartifact=org.apache.maven:apache-maven:$MAVEN_RELEASE:tar.gz:bin" "-DoutputDirectory=$RUNNER_TEMP"
        echo "$RUNNER_TEMP/apache-maven-$MAVEN_RELEASE/bin" >>"$GITHUB_PATH"
