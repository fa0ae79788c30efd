# Build from the project's root: docker build -f deploy/Dockerfile .
FROM node:22-slim AS screens
# pip fetches what the rules need on a tablet.
RUN apt-get update && apt-get install -y --no-install-recommends python3-pip
WORKDIR /src/frontend
COPY frontend/package.json frontend/package-lock.json frontend/.npmrc ./
RUN npm ci
COPY . /src
RUN npm run build

FROM python:3.12-slim AS package
WORKDIR /src
COPY . .
COPY --from=screens /src/room/screens room/screens
# Newer than its sources, so that the wheel's build asks for no Node.
RUN touch room/screens/index.html \
    && python -m venv /opt/cardspeak \
    && /opt/cardspeak/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.12-slim
RUN useradd --system --uid 10001 cardspeak && install -d -o cardspeak /data /backups
COPY --from=package /opt/cardspeak /opt/cardspeak
ENV PATH=/opt/cardspeak/bin:$PATH CARDSPEAK_DATA=/data CARDSPEAK_LOG_FORMAT=json
USER cardspeak
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --start-period=60s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8000/readyz', timeout=5)"]
ENTRYPOINT ["cardspeak"]
CMD ["serve", "--host", "0.0.0.0"]
