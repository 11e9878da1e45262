# Put DISCORD_TOKEN in .env beside this file, and run: docker compose up -d --build
services:
  bot:
    build: .
    restart: unless-stopped
    env_file: .env
    # Leaves time to finish the presses in hand.
    stop_grace_period: 15s
    volumes:
      - games:/data

volumes:
  games:
