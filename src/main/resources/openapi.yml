# The parts of the OpenAPI document that no controller declares. OpenApiConfiguration adds them to what springdoc finds.
info:
  title: Magic Squares
  version: "1"
  description: >-
    Makes, explains, checks and solves magic squares. Rows and columns count from 1. Names ignore case and accents.
    Every error is application/problem+json.


paths:
  /methods:
    get:
      responses: &cached
        "200":
          headers:
            ETag: &etag
              description: A weak tag, alike on every instance. Absent when the service picked the seed.
              schema: { type: string }
        "304": { description: If-None-Match names this answer's ETag. }
        "400": &bad-request
          description: A parameter is missing, unknown, malformed or out of range, or the body cannot be read as a grid.
          content: &problem
            application/problem+json: { schema: { $ref: "#/components/schemas/Problem" } }
        "406": &not-acceptable
          description: The route cannot write any type that Accept asks for.
          content: *problem
  /squares/steps:
    get:
      responses: &computed
        <<: *cached
        "422": &unprocessable
          description: "Well formed, but not to be had: the detail says what to ask for instead."
          content: *problem
        "503": &busy
          description: Every slot for this kind of heavy work is taken, or the service was too busy to finish in time.
          content: *problem
          headers:
            Retry-After: { description: Seconds to wait., schema: { type: string } }
  /squares:
    get:
      responses: &seeded
        <<: *computed
        "200":
          headers:
            ETag: *etag
            Magic-Seed: { description: "The seed, if the answer rests on one.", schema: { type: string } }
  /squares/near-misses:
    get:
      responses: *computed
  /squares/birthday:
    get:
      responses: *computed
  /cubes:
    get:
      responses: *computed
  /puzzles:
    get:
      responses: *seeded
  /squares/verify:
    post:
      requestBody: &grid
        required: true
        description: >-
          The grid: JSON, text as people type, paste or print it, npy or xlsx. Its content decides how it is read.
        content: &bodies
          application/json:
            schema: { $ref: "#/components/schemas/Grid" }
            example: { square: [[8, 1, 6], [3, 5, 7], [4, 9, 2]] }
          text/plain: { schema: { type: string }, example: "8 1 6\n3 5 7\n4 9 2" }
          application/octet-stream: { schema: { type: string, format: binary } }
          multipart/form-data: { schema: { $ref: "#/components/schemas/GridFile" } }
      responses: &uploaded
        "400": *bad-request
        "406": *not-acceptable
        "408": { description: The body stalled or came too slowly., content: *problem }
        "413": { description: The body is past a limit., content: *problem }
        "415": { description: The body is of a type that cannot hold a grid., content: *problem }
        "422": *unprocessable
        "503": *busy
  /squares/verify/batch:
    post:
      requestBody:
        required: true
        description: >-
          The squares: blocks of text, one flat list on each line, a JSON array of grids, an answer of solve, a
          three-dimensional npy, or a workbook's sheets and blocks. Send a class's files as a zip, or as several
          parts named file.
        content:
          <<: *bodies
          application/json:
            schema: { type: array, items: { $ref: "#/components/schemas/Grid" } }
            example: [{ square: [[8, 1, 6], [3, 5, 7], [4, 9, 2]] }, { square: [[1, 2, 3], [4, 5, 6], [7, 8, 9]] }]
          text/plain: { schema: { type: string }, example: "8 1 6\n3 5 7\n4 9 2\n\n1 2 3\n4 5 6\n7 8 9" }
          multipart/form-data: { schema: { $ref: "#/components/schemas/GridFiles" } }
      responses: *uploaded
  /cubes/verify:
    post:
      requestBody:
        required: true
        description: >-
          The cube's layers: blocks of text, a JSON array of grids, a three-dimensional npy, or a workbook's sheets and
          blocks.
        content:
          <<: *bodies
          application/json:
            schema: { $ref: "#/components/schemas/CubeLayers" }
            example:
              cube:
                - [[8, 15, 19], [24, 1, 17], [10, 26, 6]]
                - [[12, 25, 5], [7, 14, 21], [23, 3, 16]]
                - [[22, 2, 18], [11, 27, 4], [9, 13, 20]]
          text/plain:
            schema: { type: string }
            example: "8 15 19\n24 1 17\n10 26 6\n\n12 25 5\n7 14 21\n23 3 16\n\n22 2 18\n11 27 4\n9 13 20"
      responses: *uploaded
  /squares/render:
    post:
      requestBody: *grid
      responses: *uploaded
  /puzzles/book:
    post:
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/BookRequest" }
            example: { title: Autumn term, seed: 7, sections: [{ n: 3, count: 4 }, { n: 4, difficulty: hard, count: 20 }] }
      responses: *uploaded
  /squares/solve:
    post:
      requestBody:
        <<: *grid
        required: false
        content:
          <<: *bodies
          application/json:
            schema: { $ref: "#/components/schemas/Grid" }
            example: { square: [[8, 1, null], [null, null, null], [null, null, null]] }
          text/plain: { schema: { type: string }, example: "8 1 ?\n? ? ?\n? ? ?" }
      responses: *uploaded
  /figures:
    get:
      responses: *cached
  /figures/{id}/puzzles:
    get:
      responses:
        <<: *seeded
        "404": &unknown-figure { description: No figure has this id., content: *problem }
  /figures/{id}/verify:
    post:
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/FigureCells" }, example: [2, 3, 5, 4, 1] }
      responses: &figure-sent
        <<: *uploaded
        "404": *unknown-figure
  /figures/{id}/solve:
    post:
      requestBody:
        required: false
        content:
          application/json: { schema: { $ref: "#/components/schemas/FigureCells" }, example: [2, null, 5, null, 1] }
      responses: *figure-sent

components:
  schemas:
    Grid:
      type: object
      description: A grid. The array of rows alone is taken too, and other fields are ignored.
      # openapi-generator imports a schema that only forms use, but omits its class unless another refers to it.
      not: { anyOf: [{ $ref: "#/components/schemas/GridFile" }, { $ref: "#/components/schemas/GridFiles" }] }
      required: [square]
      properties:
        square:
          type: array
          description: The rows, with null for a blank.
          items: { type: array, items: { $ref: "#/components/schemas/ExactNumberOrNull" } }
    CubeLayers:
      type: object
      description: A cube. The array of layers alone is taken too, and other fields are ignored.
      required: [cube]
      properties:
        cube:
          type: array
          description: The layers, each a list of rows.
          items: { type: array, items: { type: array, items: { $ref: "#/components/schemas/ExactNumber" } } }
    ExactNumber:
      description: An exact number. It is a JSON number of any length, or a string such as "7/3" or "3a".
      anyOf: [{ type: number }, { type: string }]
    ExactNumberOrNull:
      description: An ExactNumber, or null where there is none.
      anyOf: [{ type: number }, { type: string }, { type: object, nullable: true, enum: [null] }]
    FigureCells:
      type: array
      description: A figure's cells, from cell 1, with null for a blank. The example is for v-5.
      items: { $ref: "#/components/schemas/ExactNumberOrNull" }
    BookRequest:
      type: object
      description: A book of up to 300 puzzles in 30 sections.
      required: [sections]
      properties:
        title: { type: string, description: "The heading of every worksheet, or of a book's title page." }
        instructions: { type: string, description: "The author's own words, for the first page." }
        seed: { type: integer, format: int64, description: "The same seed gives the same book. Left out, one is picked." }
        paper: { type: string, enum: [a4, letter, 6x9], description: "For pdf: the size of the page. 6x9 is in inches." }
        layout:
          type: string
          enum: [worksheet, book]
          description: >-
            For pdf. A book has a title page, page numbers and a wider inner margin, and no lines for a name or a date.
            Left out, worksheet.
        perPage:
          type: integer
          format: int32
          description: >-
            For pdf: 1, 2, 4 or 6 puzzles to a page. A number that does not fit legibly is refused, with one that does.
            Left out, it suits each section.
        key: { type: boolean, description: "For pdf and zip: false leaves out the answers." }
        sections:
          type: array
          description: >-
            Each has a title, instructions, and any of the parameters that choose puzzles in GET /puzzles. One with its
            own seed keeps its puzzles when others are changed, unless an earlier section takes one of its answers.
          items: { type: object, additionalProperties: true }
    GridFile:
      type: object
      description: A grid as an uploaded file.
      required: [file]
      properties:
        file: { type: string, format: binary, description: The file that holds the grid. }
    GridFiles:
      type: object
      description: Uploaded files.
      required: [file]
      properties:
        file:
          type: array
          description: The files, each in a part named file. Any of them may be a zip.
          items: { type: string, format: binary }
    Problem:
      type: object
      description: An error, as RFC 9457 has it.
      required: [type, title, status, detail]
      properties:
        type:
          type: string
          description: Names the kind of error, and never changes.
          example: urn:magic-squares:unsupported-order
        title: { type: string, description: The kind of error in words. }
        status: { type: integer, format: int32, description: The HTTP status. }
        detail: { type: string, description: The cause and the way out. }
        cause:
          type: string
          description: The cause alone, in words that name no parameter, for a front end with labels of its own.
        waysOut:
          type: array
          description: The parameters that could be changed, the likeliest first.
          items: { $ref: "#/components/schemas/WayOut" }
    WayOut:
      type: object
      description: A parameter to change.
      required: [parameter, values]
      properties:
        parameter: { type: string, description: "Its name, or route if the request belongs on another." }
        values: { type: array, items: { type: string }, description: "Values that would work, where those are known." }
