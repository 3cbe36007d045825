"""Generates a Java client from /v3/api-docs with openapi-generator, and uses it to make and verify a square."""

import subprocess

from servers import scratch, service

GENERATOR = "org.openapitools:openapi-generator-cli:7.27.0"
PROGRAM = """
import org.openapitools.client.ApiClient;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

public class Trial {
    public static void main(String[] args) throws Exception {
        ApiClient client = new ApiClient();
        client.updateBaseUri(args[0]);
        var request = MakeApi.APIMakeSquareRequest.newBuilder().n(6).method("lux").build();
        Square made = new MakeApi(client).makeSquare(request);
        Grid grid = new Grid();
        made.getSquare().forEach(row -> grid.addSquareItem(new java.util.ArrayList<Object>(row)));
        var check = CheckApi.APIVerifySquareRequest.newBuilder().grid(grid).build();
        Verdict verdict = new CheckApi(client).verifySquare(check);
        var large = MakeApi.APIMakeSquareRequest.newBuilder().n(3).first(java.math.BigInteger.ONE.shiftLeft(62));
        System.out.println("A total past 64 bits: " + new MakeApi(client).makeSquare(large.build()).getMagicConstant());
        Grid puzzle = new Grid();
        puzzle.addSquareItem(java.util.Arrays.asList("1/3", "5/8", null));
        puzzle.addSquareItem(java.util.Arrays.asList(null, null, null));
        puzzle.addSquareItem(java.util.Arrays.asList(null, null, null));
        var solve = CheckApi.APISolveSquareRequest.newBuilder().grid(puzzle).sum("1").build();
        System.out.println("Solved: " + new CheckApi(client).solveSquare(solve).getSolutions());
        System.out.println(made.getMethod() + ": " + verdict.getSummary());
        System.exit(verdict.getMagic() && verdict.getMatches().get(0).getMethod().equals("lux") ? 0 : 1);
    }
}
"""


def run(*command: object) -> None:
    subprocess.run([str(word) for word in command], check=True, cwd=folder)


with service("256m") as server, scratch() as folder:
    run("mvn", "-B", "-q", "dependency:copy", f"-Dartifact={GENERATOR}", "-DoutputDirectory=.", "-Dmdep.stripVersion")
    generate = ["java", "-Dlog.level=error", "-jar", "openapi-generator-cli.jar", "generate", "-g", "java", "-o", "."]
    generate += ["--type-mappings", "long=BigInteger", "--import-mappings", "BigInteger=java.math.BigInteger"]
    generate += ["--schema-mappings", "ExactNumber=java.lang.Object,ExactNumberOrNull=java.lang.Object"]
    options = "library=native,useSingleRequestParameter=true,supportUrlQuery=false"
    run(*generate, "-i", server.url + "/v3/api-docs", "-p", options)
    (folder / "Trial.java").write_text(PROGRAM)
    run("mvn", "-B", "-q", "dependency:build-classpath", "-Dmdep.outputFile=classpath")
    libraries = (folder / "classpath").read_text()
    run("javac", "-d", "classes", "-cp", libraries, "-sourcepath", "src/main/java", "Trial.java")
    run("java", "-cp", "classes:" + libraries, "Trial", server.url)
