package org.magicsquares.web.http;

import java.util.Arrays;
import org.apache.catalina.Pipeline;
import org.apache.catalina.core.StandardHost;
import org.apache.catalina.valves.ErrorReportValve;
import org.magicsquares.web.problem.ProblemValve;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.stereotype.Component;

/** The settings of Tomcat that Spring Boot has no property for. */
@Component
class TomcatTuning implements WebServerFactoryCustomizer<TomcatServletWebServerFactory> {

    @Override
    public void customize(TomcatServletWebServerFactory factory) {
        factory.addConnectorCustomizers(connector -> {
            // curl -d labels any body a form, and Tomcat would consume one as soon as a parameter was read.
            connector.setParseBodyMethods("");
            // The defaults of 8 KB cost many times the system calls on a large square.
            connector.setProperty("socket.appWriteBufSize", String.valueOf(128 * 1024));
            connector.setProperty("socket.appReadBufSize", String.valueOf(64 * 1024));
            connector.setProperty("socket.directBuffer", "true");
            // A client that asks first is refused before it sends a large body.
            connector.setProperty("continueResponseTiming", "onRead");
        });
        factory.addContextCustomizers(context -> {
            StandardHost host = (StandardHost) context.getParent();
            Pipeline pipeline = host.getPipeline();
            Arrays.stream(pipeline.getValves())
                    .filter(ErrorReportValve.class::isInstance)
                    .forEach(pipeline::removeValve);
            pipeline.addValve(new ClientPresence());
            pipeline.addValve(new BodyDrain());
            pipeline.addValve(new ProblemValve());
            host.setErrorReportValveClass(ProblemValve.class.getName());
        });
    }
}
