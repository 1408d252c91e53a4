# PostgreSQL, two nodes, and a proxy that does TLS. docs/operations.md says what to put in `.env`.
name: defilade

x-node: &node
  build: .
  restart: unless-stopped
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  depends_on:
    postgres: { condition: service_healthy }
  environment:
    DEFILADE_LISTEN: 0.0.0.0:7700
    DEFILADE_DATABASE: postgres://defilade@postgres/defilade
    PGPASSWORD: ${POSTGRES_PASSWORD:?put a long random one in .env}
    DEFILADE_PUBLIC_URL: https://${DEFILADE_HOST:-localhost}
    DEFILADE_TRUST_PROXY: 172.30.77.2,fdde:f11a:de77::2
    DEFILADE_METRICS: 0.0.0.0:7701 # only this network reaches it
    DEFILADE_LOG_FORMAT: json
    DEFILADE_SMTP:
    DEFILADE_MAIL_FROM:
    DEFILADE_ALLOW_WEBHOOK:
    DEFILADE_CLOSE_REGISTRATION:

services:
  postgres:
    image: postgres:17-alpine
    restart: unless-stopped
    environment:
      POSTGRES_USER: defilade
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?put a long random one in .env}
    volumes: [database:/var/lib/postgresql/data]
    healthcheck:
      # By TCP, since it listens on its socket alone while it first sets itself up.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=defilade]
      interval: 2s
      retries: 30

  node-1: *node
  node-2: *node

  proxy:
    image: caddy:2-alpine
    restart: unless-stopped
    depends_on: [node-1, node-2]
    ports: ["80:80", "443:443"]
    environment:
      DEFILADE_HOST: ${DEFILADE_HOST:-localhost}
      NODES: node-1:7700 node-2:7700
    volumes:
      - ./deploy/Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data
    networks:
      default: { ipv4_address: 172.30.77.2, ipv6_address: "fdde:f11a:de77::2" }

  # Catches mail and shows it at http://127.0.0.1:8025, given DEFILADE_SMTP=smtp://mail:1025.
  mail:
    image: axllent/mailpit
    profiles: [mail]
    ports: ["127.0.0.1:8025:8025"]

networks:
  default:
    # Without this, Docker relays IPv6 players from its own address, and they would all share one limit.
    enable_ipv6: true
    ipam:
      config:
        - { subnet: 172.30.77.0/24, ip_range: 172.30.77.128/25 }
        - { subnet: "fdde:f11a:de77::/64", ip_range: "fdde:f11a:de77::8000/113" }

volumes:
  database:
  certificates:
