package org.magicsquares;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.CaseFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.magicsquares.service.capacity.MagicProperties;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;

/** What can be checked of the container's files without Docker. */
class DeploymentTest {

    @Test
    void composePassesOnEverySetting() throws IOException {
        JsonNode compose = Client.JSON.valueToTree(new Yaml().load(Files.readString(Path.of("docker-compose.yml"))));
        assertThat(compose.at("/services/magic-squares/environment")
                        .valueStream()
                        .map(JsonNode::asString))
                .containsExactlyInAnyOrderElementsOf(Stream.of(MagicProperties.class.getRecordComponents())
                        .map(setting ->
                                "MAGIC_" + CaseFormat.LOWER_CAMEL.to(CaseFormat.UPPER_UNDERSCORE, setting.getName()))
                        .toList());
    }

    @Test
    void theAotCacheIsMadeAndUsedWithoutMachineCode() throws IOException {
        assertThat(Files.readString(Path.of("Dockerfile")).replace("\\\n", "").lines())
                .filteredOn(instruction -> instruction.contains("-XX:AOTCache"))
                .hasSize(2)
                .allSatisfy(instruction -> assertThat(instruction)
                        .containsSubsequence("-XX:+UnlockDiagnosticVMOptions", "-XX:-AOTAdapterCaching"));
    }
}
