FROM maven:3.9-eclipse-temurin-25 AS build
WORKDIR /build
COPY pom.xml .
COPY src/main src/main
# These goals, unlike `package`, fetch nothing that only the tests need.
RUN mvn -B -q compile jar:jar spring-boot:repackage \
 && java -Djarmode=tools -jar target/magic-squares.jar extract --layers --destination layers

FROM eclipse-temurin:25-jre
WORKDIR /app
COPY --from=build /build/layers/dependencies/ ./
COPY --from=build /build/layers/application/ ./
# A training run records the loaded classes, so that every real start skips that work.
# Cached adapters are machine code for this processor, and can crash on another (JDK-8388703).
RUN java -XX:AOTCacheOutput=app.aot -XX:+UnlockDiagnosticVMOptions -XX:-AOTAdapterCaching \
  -XX:+UseG1GC -Dspring.context.exit=onRefresh -jar magic-squares.jar \
 && chmod 644 app.aot
USER 10001:10001
EXPOSE 8080
HEALTHCHECK --interval=10s --timeout=5s --start-period=30s CMD ["bash", "-c", \
  "exec 3<>/dev/tcp/127.0.0.1/${SERVER_PORT:-8080} && printf 'GET /actuator/health/readiness HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200'"]
# Half of the container's memory is heap; the rest is for code, threads and socket buffers.
# Tomcat frees those buffers through Unsafe, which the JDK would warn of.
ENTRYPOINT ["java", "-XX:AOTCache=app.aot", "-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching", \
  "-XX:+UseG1GC", "-XX:MaxRAMPercentage=50", "-XX:+ExitOnOutOfMemoryError", \
  "--sun-misc-unsafe-memory-access=allow", "-jar", "magic-squares.jar"]
