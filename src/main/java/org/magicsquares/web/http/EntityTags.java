package org.magicsquares.web.http;

import com.google.common.hash.Hashing;
import java.io.IOException;
import org.springframework.core.io.Resource;
import org.springframework.core.io.ResourceLoader;
import org.springframework.core.io.support.ResourcePatternUtils;
import org.springframework.stereotype.Component;

/** ETags that are alike on every instance of one build, and change with the code, so that no correction stays unseen. */
@Component
class EntityTags {
    private final long revision;

    EntityTags(ResourceLoader loader) throws IOException {
        // A sum does not depend on the order in which the classes are listed.
        long sum = 0;
        for (Resource code : ResourcePatternUtils.getResourcePatternResolver(loader)
                .getResources("classpath*:org/magicsquares/**/*.class")) {
            sum += Hashing.murmur3_128().hashBytes(code.getContentAsByteArray()).asLong();
        }
        this.revision = sum;
    }

    String of(String key) {
        return "W/\""
                + Hashing.murmur3_128()
                        .newHasher()
                        .putLong(revision)
                        .putUnencodedChars(key)
                        .hash() + "\"";
    }
}
