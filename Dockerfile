FROM node:22-slim AS build
WORKDIR /rumpus
COPY . .
RUN node scripts/ready.js && npm prune --omit=dev --ignore-scripts

FROM node:22-slim
WORKDIR /rumpus
COPY --from=build /rumpus/package.json /rumpus/LICENSE /rumpus/CREDITS.md ./
COPY --from=build /rumpus/node_modules node_modules
COPY --from=build /rumpus/dist dist
COPY --from=build /rumpus/templates templates
RUN install -d -o node -g node /data /spool
USER node
ENV NODE_ENV=production RUMPUS_DATA=/data RUMPUS_SPOOL=/spool RUMPUS_VERBOSE=yes
VOLUME /data /spool
EXPOSE 7867
HEALTHCHECK CMD ["node", "-e", "fetch('http://127.0.0.1:7867/healthz').then(({ ok }) => process.exit(ok ? 0 : 1))"]
ENTRYPOINT ["node", "dist/cli/main.js"]
