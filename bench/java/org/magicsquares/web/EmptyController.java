package org.magicsquares.web;

import org.springframework.context.annotation.Profile;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The most that the framework can do: a route with nothing to bind, check or compute. */
@Profile("bench")
@RestController
class EmptyController {

    @GetMapping("/empty")
    String empty() {
        return "";
    }
}
