services:
  magic-squares:
    build: .
    image: magic-squares
    ports:
      - "${PORT:-8080}:8080"
    mem_limit: ${MEMORY:-768m}
    read_only: true
    # Tomcat wants a working folder. Uploads and pictures never touch the disk.
    tmpfs:
      - /tmp:size=16m,mode=1777
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped
    # Longer than the 30 seconds that downloads in progress are given.
    stop_grace_period: 35s
    # Each is passed on if it is set. docs/operations.md gives the defaults, and DeploymentTest keeps the list whole.
    environment:
      - MAGIC_MAX_ORDER
      - MAGIC_MAX_CELLS
      - MAGIC_MAX_STEPS_ORDER
      - MAGIC_MAX_RANDOM_ORDER
      - MAGIC_MAX_BODY_SIZE
      - MAGIC_MAX_XLSX_SIZE
      - MAGIC_MAX_DIGITS
      - MAGIC_MAX_HELD_ORDER
      - MAGIC_MAX_VERIFY_ORDER
      - MAGIC_MAX_BATCH_SQUARES
      - MAGIC_MAX_BATCH_CELLS
      - MAGIC_MAX_BATCH_FILES
      - MAGIC_MAX_SOLVE_ORDER
      - MAGIC_MAX_BOOK_PUZZLES
      - MAGIC_MAX_BOOK_SECTIONS
      - MAGIC_SEARCH_NODES
      - MAGIC_SEARCH_TIME
      - MAGIC_CACHE_SIZE
      - MAGIC_DOWNLOAD_SLOTS
      - MAGIC_UPLOAD_SLOTS
      - MAGIC_QUICK_SLOTS
      - MAGIC_SEARCH_SLOTS
      - MAGIC_SLOT_QUEUE
      - MAGIC_QUICK_WAIT
      - MAGIC_SLOT_WAIT
      - MAGIC_CLIENT_GRACE
      - MAGIC_MIN_BYTES_PER_SECOND
      - MAGIC_ALLOWED_ORIGINS
