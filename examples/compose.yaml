services:
  proxy:
    image: nginx
    depends_on: [api]
  api:
    build: .
    depends_on:
      migrate: { condition: service_completed_successfully }
      cache: { condition: service_started }
  migrate:
    build: .
    depends_on: [db]
  db:
    image: postgres
  cache:
    image: redis
