version: 2
updates:
  - package-ecosystem: maven
    directory: /
    schedule:
      interval: weekly
    ignore:
      # The project stays on JUnit 5, and later Error Prone and Checkstyle need JDK 21.
      - dependency-name: "org.junit*"
        update-types: [version-update:semver-major]
      - dependency-name: com.google.errorprone:error_prone_core
      - dependency-name: com.puppycrawl.tools:checkstyle
        update-types: [version-update:semver-major]
  - package-ecosystem: docker
    directory: /
    schedule:
      interval: weekly
  - package-ecosystem: github-actions
    directory: /
    schedule:
      interval: weekly
  - package-ecosystem: npm
    directory: /.ci
    schedule:
      interval: monthly
