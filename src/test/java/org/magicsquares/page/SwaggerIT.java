package org.magicsquares.page;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import com.microsoft.playwright.Locator;
import org.junit.jupiter.api.Test;
import org.magicsquares.Application;
import org.magicsquares.Sweep;
import tools.jackson.databind.JsonNode;

/** Swagger UI, which the foot of the page links to. */
class SwaggerIT extends Visitor {

    @Test
    void theFirstTryItOutsInSwaggerWorkAsTheyArePrefilled() {
        tryOutInSwagger(2);
    }

    @Test
    @Sweep
    void everyTryItOutInSwaggerWorksAsItIsPrefilled() {
        tryOutInSwagger(countOfRoutes());
    }

    private static int countOfRoutes() {
        JsonNode paths = Application.with().get("/v3/api-docs").ok().get("paths");
        return paths.valueStream().mapToInt(JsonNode::size).sum();
    }

    private void tryOutInSwagger(int routes) {
        page.navigate("/swagger-ui.html");
        assertThat(page.locator(".opblock")).hasCount(countOfRoutes());
        for (Locator route : page.locator(".opblock").all().subList(0, routes)) {
            route.locator(".opblock-summary-control").click();
            route.locator(".try-out__btn").click();
            route.locator(".execute").click();
            assertThat(route.locator(".live-responses-table tbody .response-col_status"))
                    .hasText("200");
            // Swagger UI redraws every open route at each click.
            route.locator(".opblock-summary-control").click();
        }
    }
}
