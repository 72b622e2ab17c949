# The bot on Redis. Put DISCORD_TOKEN in .env, then: docker compose up -d
services:
  bot:
    build: .
    init: true
    restart: unless-stopped
    stop_grace_period: 15s
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Put DISCORD_TOKEN in .env}
      DATABASE_URL: redis://redis:6379
      PRIVACY_URL: ${PRIVACY_URL:-}
      SUPPORT_URL: ${SUPPORT_URL:-}
      TIME_ZONE: ${TIME_ZONE:-}
      LOG_LEVEL: ${LOG_LEVEL:-}
      SHARD_COUNT: ${SHARD_COUNT:-}
      SHARD_IDS: ${SHARD_IDS:-}
    volumes:
      - bot:/data
    depends_on:
      redis:
        condition: service_healthy

  redis:
    image: redis:7-alpine
    restart: unless-stopped
    command: redis-server --appendonly yes --appendfsync always --maxmemory-policy noeviction
    volumes:
      - redis:/data
    healthcheck:
      test: redis-cli ping | grep -q PONG
      interval: 5s

volumes:
  bot:
  redis:
