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
        # The import order, from the top down. Each rule names some packages (deny) and the files
        # that may not import them: "!" reads "all but". A final $ leaves out sub-packages.
        conform:
          files: ["!**/cmd/mc47/*", "!**/internal/{conform,lab}/**"]
          deny: [{pkg: mc47/internal/conform}]
        lab-bench:
          files: ["!**/cmd/mc47/*", "!**/internal/{lab,bench}/**"]
          deny: [{pkg: mc47/internal/lab}, {pkg: mc47/internal/bench}]
        server:
          files: ["!**/cmd/mc47/*", "!**/internal/{conform,lab,bench}/**"]
          deny: [{pkg: mc47/internal/server}]
        command:
          files: ["!**/cmd/mc47/*", "!**/internal/{conform,lab,bench,server}/**"]
          deny: [{pkg: mc47/internal/command}, {pkg: mc47/internal/inspect}, {pkg: mc47/internal/client}]
        play:
          files: ["!**/cmd/mc47/*", "!**/internal/{conform,lab,bench,server,command,inspect,client}/**"]
          deny: [{pkg: mc47/internal/play$}]
        view:
          files: ["!**/cmd/mc47/*", "!**/internal/{conform,lab,bench,server,command,inspect,client,play}/**"]
          deny:
            - {pkg: mc47/internal/strict}
            - {pkg: mc47/internal/view}
            - {pkg: mc47/internal/atlas}
            - {pkg: mc47/internal/trace}
            - {pkg: mc47/internal/access}
        tracker:
          files: ["!**/cmd/mc47/*", "!**/internal/{conform,lab,bench,server,command,inspect,client,play,strict}/**"]
          deny: [{pkg: mc47/internal/tracker}]
        block-families:
          files: ["!**/internal/server/*"]
          deny: [{pkg: mc47/internal/behaviour/}]
        behaviour:
          files: ["**/internal/{entity,inventory,world,physics,net,metadata,item,block,geom,nbt,config}/**"]
          deny: [{pkg: mc47/internal/behaviour}]
        entity:
          files: ["**/internal/{inventory,world,physics,net,metadata,item,block,geom,nbt,config}/**"]
          deny: [{pkg: mc47/internal/entity}]
        inventory:
          files: ["**/internal/{world,physics,net,metadata,item,block,geom,nbt,config}/**"]
          deny: [{pkg: mc47/internal/inventory}]
        world-parts:
          files: ["**/internal/world/*/*"]
          deny: [{pkg: mc47/internal/world$}, {pkg: mc47/internal/world/anvil}, {pkg: mc47/internal/world/gen}]
        world-light:
          files: ["**/internal/world/{anvil,chunk}/**"]
          deny: [{pkg: mc47/internal/world/light}]
        no-game-state:
          files: ["**/internal/{physics,net,metadata,item,block,geom,nbt,config}/**"]
          deny: [{pkg: mc47/internal/world}]
        physics:
          files: ["**/internal/{net,metadata,item,block,geom,nbt,config}/**"]
          deny: [{pkg: mc47/internal/physics}]
        no-packets:
          files: ["**/internal/{behaviour,entity,inventory,world,physics,metadata,item,block,geom,nbt,config}/**"]
          deny: [{pkg: mc47/internal/net}]
        net-ends:
          files: ["**/internal/net/**"]
          deny:
            - {pkg: mc47/internal/net/login}
            - {pkg: mc47/internal/net/dial}
            - {pkg: mc47/internal/net/rcon}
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
        watch:
          files: ["**/internal/conform/watch/**"]
          deny: [{pkg: mc47/internal/play}, {pkg: mc47/internal/server}]
        text:
          files: ["**/internal/text/**"]
          allow: [$gostd, mc47/internal/text/lenient]
        leaves:
          files: ["**/internal/{geom,nbt,config,durable,username,net/peers}/**"]
          deny: [{pkg: mc47/}]

        test-support:
          deny: [{pkg: mc47/internal/servertest}, {pkg: mc47/internal/savetest}, {pkg: mc47/internal/conform/watch/watchtest}]
        viper:
          files: ["!**/internal/config/*"]
          deny: [{pkg: github.com/spf13/viper}]
