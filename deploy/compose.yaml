# Two Rumpus processes behind nginx, with PostgreSQL and Redis. See docs/hosting.md.
name: rumpus

x-rumpus: &rumpus
  build: ..
  restart: unless-stopped
  stop_grace_period: 15m
  depends_on:
    postgres: { condition: service_healthy }
    redis: { condition: service_healthy }

x-environment: &environment
  RUMPUS_PUBLIC_URL: ${RUMPUS_PUBLIC_URL:?Set it to the address that guests use, such as http://192.168.1.20:8080/arcade}
  RUMPUS_TRUST_PROXY: "yes"
  RUMPUS_METRICS_TOKEN: ${RUMPUS_METRICS_TOKEN:-}
  RUMPUS_DATABASE: postgres://rumpus@postgres/rumpus
  RUMPUS_REDIS: redis://redis
  PGPASSWORD: ${POSTGRES_PASSWORD:?Choose a password for the database}

services:
  a:
    <<: *rumpus
    environment: { <<: *environment, RUMPUS_NAME: a, RUMPUS_PEER_HOST: a }
  b:
    <<: *rumpus
    environment: { <<: *environment, RUMPUS_NAME: b, RUMPUS_PEER_HOST: b }

  nginx:
    image: nginx:1.28-alpine
    restart: unless-stopped
    ports: ["8080:8080"]
    volumes: ["./nginx.conf:/etc/nginx/conf.d/default.conf:ro"]
    # nginx looks the processes up as it starts, so it is restarted with them.
    depends_on:
      a: { condition: service_started, restart: true }
      b: { condition: service_started, restart: true }

  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment: { POSTGRES_USER: rumpus, POSTGRES_PASSWORD: "${POSTGRES_PASSWORD}" }
    volumes: ["database:/var/lib/postgresql/data"]
    healthcheck: { test: [CMD, pg_isready, -h, 127.0.0.1, -U, rumpus], interval: 2s, retries: 30 }

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    # Nothing in Redis needs to outlast it.
    command: [redis-server, --save, ""]
    healthcheck: { test: [CMD, redis-cli, ping], interval: 2s, retries: 30 }

volumes:
  database:
