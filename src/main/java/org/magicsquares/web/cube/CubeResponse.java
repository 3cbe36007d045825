package org.magicsquares.web.cube;

import io.swagger.v3.oas.annotations.media.Schema;
import java.math.BigInteger;
import java.util.List;

/**
 * A magic cube.
 *
 * @param n The order.
 * @param magicConstant What every row, column, pillar and space diagonal adds to.
 * @param cube The layers, each a list of rows. This field comes last, so that it can be streamed.
 */
// Describes, for OpenAPI, the JSON that {@code GET /cubes} streams. A test holds real answers to it.
@Schema(name = "Cube")
record CubeResponse(int n, BigInteger magicConstant, List<List<List<Long>>> cube) {}
