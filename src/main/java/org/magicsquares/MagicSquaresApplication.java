package org.magicsquares;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;

@SpringBootApplication(proxyBeanMethods = false)
@ConfigurationPropertiesScan
public class MagicSquaresApplication {

    public static void main(String[] args) {
        SpringApplication.run(MagicSquaresApplication.class, args);
        OutOfMemoryExit.install();
    }
}
