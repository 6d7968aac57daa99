version: "2"

formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [mc47]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

linters:
  default: standard
  enable: [depguard, errorlint, gocritic, misspell, modernize, nolintlint, unconvert, unparam]

  exclusions:
    presets: [std-error-handling] # Close, Flush and printing need no check
    rules:
      - {linters: [depguard], path: '_test\.go$|^internal/(servertest|savetest)/'}
      # These errors are vanilla's sentences, shown to players as they are.
      - {linters: [staticcheck], text: ST1005, path: '^internal/(command|play|net/login)/'}

  settings:
    nolintlint: {require-explanation: true, require-specific: true}
    depguard:
      rules:
        # The import order of docs/architecture.md, from the top down. Each rule names some packages
        # (deny) and the only files that may import them: "!" reads "all but". A final $ leaves out
        # sub-packages. A new package may import only leaves until it is given its place here.
        cli:
          files: ["!**/api/run/*"]
          deny: [{pkg: mc47/internal/cli$}]
        lab:
          files: [&cli "!**/internal/cli/**", "!**/internal/lab/*"]
          deny: [{pkg: mc47/internal/lab}]
        bench:
          files: [*cli]
          deny: [{pkg: mc47/internal/bench}]
        conform:
          files: [*cli, "!**/api/apitest/*", "!**/internal/{lab,conform}/**"]
          deny: [{pkg: mc47/internal/conform}]
        watch:
          files: ["**/internal/conform/watch/**"]
          deny: [{pkg: mc47/internal/play}, {pkg: mc47/internal/server}]
        server:
          files: [*cli, &tools "!**/{internal/lab,internal/conform,internal/bench,api/apitest}/**"]
          deny: [{pkg: mc47/internal/server}]
        script:
          files: [*cli, "!**/internal/server/*"]
          deny: [{pkg: mc47/internal/script}]
        sobek:
          files: ["!**/internal/script/*"]
          deny: [{pkg: github.com/grafana/sobek}]
        examples: # are written on the public API alone
          files: ["**/examples/**"]
          deny: [{pkg: mc47/internal}]
        builtin-inspect-client:
          files: [*cli, *tools, &server "!**/internal/server/**", "!**/api/bot/*"]
          deny: [{pkg: mc47/internal/command/}, {pkg: mc47/internal/inspect}, {pkg: mc47/internal/client}]
        command:
          files: [*cli, *tools, *server, "!**/internal/{command/builtin,plugin,script}/*", "!**/api/*"]
          deny: [{pkg: mc47/internal/command$}]
        play:
          files: [*cli, *tools, *server, &command "!**/{api,internal/command,internal/inspect,internal/client,internal/plugin,internal/script}/**"]
          deny: [{pkg: mc47/internal/play$}]
        window:
          files: [*cli, *tools, *server, *command, "!**/internal/play/*"]
          deny: [{pkg: mc47/internal/play/}]
        view:
          files: [*cli, *tools, *server, *command, &play "!**/internal/play/**"]
          deny:
            - {pkg: mc47/internal/strict}
            - {pkg: mc47/internal/view}
            - {pkg: mc47/internal/trace$}
            - {pkg: mc47/internal/access}
            - {pkg: mc47/internal/atlas}
        tracker:
          files: [*cli, *tools, *server, *command, *play, "!**/internal/strict/**"]
          deny: [{pkg: mc47/internal/tracker}]
        block-families:
          files: [*server]
          deny: [{pkg: mc47/internal/behaviour/}]
        behaviour:
          files: [*cli, *tools, *server, *command, *play, &view "!**/internal/{strict,tracker,view,trace,access,atlas}/**",
                  &behaviour "!**/internal/behaviour/**"]
          deny: [{pkg: mc47/internal/behaviour$}]
        entity-object:
          files: [*cli, *tools, *server, *command, *play, *behaviour, "!**/internal/entity/mob/**"] # the tracker knows no kind
          deny: [{pkg: mc47/internal/entity/object}, {pkg: mc47/internal/entity/vehicle}]
        entity-mob:
          files: [*cli, *tools, *server, *command, *play, *behaviour, "!**/internal/entity/vehicle/*"]
          deny: [{pkg: mc47/internal/entity/mob}]
        entity-ai:
          files: [*cli, *tools, *server, *command, *play, *behaviour, &mob "!**/internal/entity/mob/**"]
          deny: [{pkg: mc47/internal/entity/ai}]
        entity-path:
          files: [*mob, &ai "!**/internal/entity/ai/*"]
          deny: [{pkg: mc47/internal/entity/path}]
        entity:
          files: [*cli, *tools, *server, *command, *play, *view, *behaviour, *mob, *ai, "!**/internal/entity/{object,vehicle}/*"]
          deny: [{pkg: mc47/internal/entity$}]
        inventory:
          files: [*cli, *tools, *server, *command, *play, *view, *behaviour, *mob, "!**/internal/entity/*", "!**/internal/entity/{object,vehicle}/*"]
          deny: [{pkg: mc47/internal/entity/tag}, {pkg: mc47/internal/inventory}, {pkg: mc47/internal/score$}]
        stat:
          files: [*cli, *tools, *server, *command, *play, *view, *behaviour, &entity "!**/internal/{entity,inventory,score}/**"]
          deny: [{pkg: mc47/internal/score/}]
        world:
          files: [*cli, *tools, *server, *command, *play, *view, *behaviour, *entity, "!**/internal/world/portal/*"]
          deny: [{pkg: mc47/internal/world$}, {pkg: mc47/internal/world/portal}, {pkg: mc47/internal/save/}]
        save:
          files: [*cli, *tools, *server, *command, *play, *view, *behaviour, *entity, &world "!**/internal/world/*", "!**/internal/save/backup/*"]
          deny: [{pkg: mc47/internal/save$}]
        anvil:
          files: [*cli, *tools, *server, *command, *play, *view, *behaviour, *entity, *world, &save "!**/internal/save/**"]
          deny: [{pkg: mc47/internal/world/anvil}]
        generators:
          files: [*cli, *tools, *server, *command, *play, *view, *behaviour, *entity, *world, "!**/internal/world/gen/*/*"]
          deny: [{pkg: mc47/internal/world/gen/}, {pkg: mc47/internal/world/gen$}]
        light:
          files: [*cli, *tools, *server, *command, *play, *view, *behaviour, *entity, *world, "!**/internal/world/gen/**"]
          deny: [{pkg: mc47/internal/world/light}]
        chunk-physics:
          files: [*cli, *tools, *server, *command, *play, *view, *behaviour, *entity, *save, &terrain "!**/internal/world/**"]
          deny: [{pkg: mc47/internal/world/chunk}, {pkg: mc47/internal/physics}]
        no-packets:
          files: [*cli, *tools, *server, *command, *play, *view, &net "!**/internal/net/**"]
          deny: [{pkg: mc47/internal/net/}]
        net-ends:
          files: ["**/internal/net/**"]
          deny:
            - {pkg: mc47/internal/net/login}
            - {pkg: mc47/internal/net/dial}
            - {pkg: mc47/internal/net/rcon}
            - {pkg: mc47/internal/net/query}
            - {pkg: mc47/internal/net/lan}
        net-conn:
          files: ["**/internal/net/{packet,wire}/**"]
          deny: [{pkg: mc47/internal/net/conn}]
        net-packet:
          files: ["**/internal/net/wire/**"]
          deny: [{pkg: mc47/internal/net/packet}]
        metadata:
          files: ["**/internal/{item,block}/**"]
          deny: [{pkg: mc47/internal/metadata}]
        item:
          files: ["**/internal/block/**"]
          deny: [{pkg: mc47/internal/item}]
        text:
          files: ["**/internal/text/*"]
          allow: [$gostd, mc47/internal/text/lenient]
        auth:
          files: ["**/internal/net/auth/*"]
          allow: [$gostd, github.com/, mc47/internal/net/cfb8, mc47/internal/net/auth]
        timing:
          files: ["**/internal/timing/*"]
          allow: [$gostd, mc47/internal/geom]
        leaves:
          files: ["**/internal/{durable,event,expect,geom,hugepage,jobs,nbt,prefetch,config,username,text/lenient}/**",
                  "**/internal/net/{cfb8,kick,limit,nonblock,peers}/**"]
          deny: [{pkg: mc47/}]

        test-support:
          deny:
            - {pkg: mc47/internal/servertest}
            - {pkg: mc47/internal/savetest}
            - {pkg: mc47/internal/expect}
            - {pkg: mc47/internal/conform/watch/watchtest}
            - {pkg: mc47/internal/world/gen/goldentest}
        viper:
          files: ["!**/internal/config/*"]
          deny: [{pkg: github.com/spf13/viper}]
