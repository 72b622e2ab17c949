FROM node:24-slim AS build
WORKDIR /app
COPY . .
RUN npm ci && rm .npmrc && npm prune --omit=dev --ignore-scripts

FROM node:24-slim
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/dist /app/dist
COPY --from=build /app/assets /app/assets
COPY deploy/entrypoint.sh /app/
RUN chmod +x /app/dist/bin/last-tuft.js \
  && ln -s /app/dist/bin/last-tuft.js /usr/local/bin/last-tuft \
  && install -d -o node -g node /data

# The file keeps the first release's name, so that an upgrade finds it in the volume.
ENV NODE_ENV=production DATABASE_URL=sqlite:///data/daleks.db METRICS_PORT=9464 METRICS_HOST=0.0.0.0
USER node
WORKDIR /data
VOLUME /data
HEALTHCHECK --interval=30s --timeout=5s --start-period=150s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.METRICS_PORT}/healthz`).then((r) => process.exit(r.ok ? 0 : 1))"]
ENTRYPOINT ["sh", "/app/entrypoint.sh"]
