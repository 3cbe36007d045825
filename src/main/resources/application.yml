# The service's own limits, magic.*, have their defaults in MagicProperties.
spring:
  autoconfigure:
    # Errors that never reach a controller are written by ProblemValve.
    exclude: org.springframework.boot.webmvc.autoconfigure.error.ErrorMvcAutoConfiguration
  application:
    name: magic-squares
  main:
    banner-mode: off
  lifecycle:
    timeout-per-shutdown-phase: 30s
  mvc:
    formcontent:
      filter:
        enabled: false
  servlet:
    multipart:
      # Uploads are streamed as they arrive, and never spooled to disk.
      enabled: false
  web:
    resources:
      cache:
        cachecontrol:
          no-cache: true

server:
  # Room for a list of 1,600 numbers in the address.
  max-http-request-header-size: 16KB
  # Behind a proxy, its headers give the scheme, host and prefix that the browser sees.
  request:
    header:
      forwarded:
        strategy: framework
        naming: x-forwarded
        use-prefix: true
  tomcat:
    # A client that stays silent this long, reading or writing, is cut off.
    connection-timeout: ${magic.client-grace:20s}
    max-keep-alive-requests: 10000
    # Each connection has 192 KB of buffers outside the heap, and the JVM allows as much there as it has heap.
    max-connections: 600
    threads:
      # Clients that are slow on small requests each hold a thread; leave some for everyone else.
      max: 300
    # What is left of a refused body is drained by BodyDrain, for a bounded time.
    max-swallow-size: 0
    # People type rows=[1-3] and numbers={1,2}; let the application explain what is wrong with them.
    relaxed-query-chars: ["[", "]", "{", "}", "|", "^", "<", ">", "\"", "`", "\\"]

management:
  endpoints:
    web:
      exposure:
        include: health,prometheus
      discovery:
        enabled: false
  endpoint:
    health:
      probes:
        enabled: true
  health:
    diskspace:
      enabled: false

springdoc:
  api-docs:
    enabled: true
    version: openapi_3_0
  swagger-ui:
    enabled: true
    disable-swagger-default-url: true
  default-produces-media-type: application/json
  writer-with-order-by-keys: true
  override-with-generic-response: false

logging:
  level:
    # These repeat what a client sent, and the client is told already.
    org.springframework.web.servlet.PageNotFound: error
    org.springframework.web.servlet.mvc.support.DefaultHandlerExceptionResolver: error
    org.apache.coyote.http11.Http11Processor: warn
    org.apache.tomcat.util.http: warn
