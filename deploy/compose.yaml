# The bot on PostgreSQL. Put DISCORD_TOKEN and POSTGRES_PASSWORD in the .env
# at the repository's root, then from there:
#   docker compose --env-file .env -f deploy/compose.yaml up -d --build
name: sudokubot

services:
  bot:
    build:
      context: ..
      dockerfile: deploy/Dockerfile
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?put DISCORD_TOKEN in .env and pass --env-file .env}
      DISCORD_PUBLIC_KEY: ${DISCORD_PUBLIC_KEY:-}
      DISCORD_API_URL: ${DISCORD_API_URL:-}
      PUBLIC_URL: ${PUBLIC_URL:-}
      SUDOKUPAD_URL: ${SUDOKUPAD_URL:-}
      OPERATOR_CONTACT: ${OPERATOR_CONTACT:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      LOG_FORMAT: ${LOG_FORMAT:-}
      HTTP_ADDR: ":8080"
      METRICS_ADDR: ":9090"
      # The password travels apart from the URL, so it needs no escaping.
      DATABASE_URL: postgres://sudokubot@postgres/sudokubot?sslmode=disable
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?put a POSTGRES_PASSWORD of your choice in .env}
    # Loopback only. For the touch board, or to take interactions over HTTP, put a TLS proxy in front of 8080.
    ports:
      - 127.0.0.1:8080:8080
      - 127.0.0.1:9090:9090
    networks: [default, database]
    depends_on:
      postgres:
        condition: service_healthy
    # Docker cannot slow its restarts enough for Discord's 1,000 logins a day.
    # The bot reads its allowance before each login, and waits when it runs low.
    restart: unless-stopped
    stop_grace_period: 30s
    mem_limit: 512m # The bot keeps itself under 400 MiB.
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    logging: &logging
      driver: local # It rotates its files.

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: sudokubot
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    networks: [database]
    healthcheck:
      # Over TCP, because during its first setup the server answers on the socket alone.
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, sudokubot]
      interval: 5s
      retries: 12
    restart: unless-stopped
    logging: *logging

networks:
  database:
    internal: true

volumes:
  postgres:
