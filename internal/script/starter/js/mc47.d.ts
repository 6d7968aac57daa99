// The plugin API of mc47, generated from its Go source. "mc47 plugin types" prints it.

declare namespace mc47 {
  /** Arg is one argument of a command. */
  interface ArgFields {
    /** name is shown in the usage, and finds the value in a Call. */
    name?: string
    /** type is a word if it is empty. */
    type?: ArgType
    /** optional arguments come last. */
    optional?: boolean
    /** choices, if there are any, are the only words allowed, in any case. */
    choices?: ReadonlyArray<string>
    /** min and Max bound a number, unless both are 0. */
    min?: number
    /** Min and Max bound a number, unless both are 0. */
    max?: number
    /** suggest, which may be null, lists words for the Tab key. */
    suggest?: (call: Call) => ReadonlyArray<string>
  }

  /** ArgType says what an argument takes. */
  type ArgType = "word" | "int" | "number" | "player" | "text"

  /** Block is what fills a cell. */
  interface Block {
    /** type is the block's name in commands, such as wool. It is air for an empty cell. */
    type: string
    /** data is from 0 to 15, and says such things as the colour or the facing. */
    data: number
  }

  /** Block is what fills a cell. */
  interface BlockFields {
    /** type is the block's name in commands, such as wool. It is air for an empty cell. */
    type?: string
    /** data is from 0 to 15, and says such things as the colour or the facing. */
    data?: number
  }

  /** BlockPos is the cell of one block. */
  interface BlockPos {
    /** x grows to the east, Y from 0 up to 255, and Z to the south. */
    x: number
    /** X grows to the east, Y from 0 up to 255, and Z to the south. */
    y: number
    /** X grows to the east, Y from 0 up to 255, and Z to the south. */
    z: number
    /** add is the cell that lies some steps away. */
    add(x: number, y: number, z: number): BlockPos
    /** floor is the middle of the cell's floor, where one stands who is in it. */
    floor(): Vec
  }

  /** BlockPos is the cell of one block. */
  interface BlockPosFields {
    /** x grows to the east, Y from 0 up to 255, and Z to the south. */
    x?: number
    /** X grows to the east, Y from 0 up to 255, and Z to the south. */
    y?: number
    /** X grows to the east, Y from 0 up to 255, and Z to the south. */
    z?: number
  }

  /** Bot is one player. */
  interface Bot {
    /** actionBar is the last text above the hotbar. */
    actionBar(): string
    /** attack turns to a player and swings at it. It reports whether the bot sees that player. */
    attack(name: string): boolean
    /** block is what the bot sees in a cell. It is air where no chunk has come. */
    block(pos: BlockPosFields): Block
    /** break digs at a block. The server breaks it once the held item has had the time that it needs. */
    break(pos: BlockPosFields): void
    /**
     * chat returns the messages that have come since the last call, without colours, but at most the last 1,000.
     * One that a client would translate comes as its key and arguments: multiplayer.player.joined(Steve).
     */
    chat(): Array<string>
    /** click left-clicks a slot of the open window, or else of the inventory's own. */
    click(slot: number): void
    /** closeWindow closes the one that is open. */
    closeWindow(): void
    /** complete presses Tab after some text. The answer comes to Completions. */
    complete(typed: string): void
    /** completions is the last answer to Complete. */
    completions(): Array<string>
    /** drop throws one of the held items. */
    drop(): void
    /** find is where the bot sees another player, if it does. */
    find(name: string): Vec | undefined
    /** health is from 0 to 20. */
    health(): number
    /** interact right-clicks the player or figure that stands within a block of a place. It reports whether there is one. */
    interact(at: VecFields): boolean
    /** inventory has the hotbar at 0 to 8, the rest up to 35, and then the armour from the boots up. */
    inventory(): Array<Item>
    /** kicked is the reason for which the server has sent the bot away, or empty. */
    kicked(): string
    /** leave closes the connection. */
    leave(): void
    /** lookAt turns the bot's eyes to a point. */
    lookAt(point: VecFields): void
    /** mode is survival, creative, adventure or spectator. */
    mode(): string
    /** name is the bot's own. */
    name(): string
    /** pos is where the bot's feet are. */
    pos(): Vec
    /** press holds down these keys and no others, from now on. It ends a WalkTo. */
    press(keys: KeysFields): void
    /** respawn presses the button on the death screen. */
    respawn(): void
    /** say sends a line of chat, or a command if it begins with a slash. */
    say(line: string): void
    /** sees lists the names of the players in view. */
    sees(): Array<string>
    /** select takes a slot of the hotbar in hand, from 0 to 8. */
    select(slot: number): void
    /** sidebar is its title and then its lines from the top, without colours and scores. It is empty if none is shown. */
    sidebar(): Array<string>
    /** subtitle is the last text below the title. */
    subtitle(): string
    /**
     * tick lets one tick pass, which on a real server takes 50 ms. A bot that stops ticking times out.
     * An error is the end of the connection.
     */
    tick(): void
    /** title is the last large text in the middle of the screen, without colours. */
    title(): string
    /** use right-clicks the air with the held item. */
    use(): void
    /** useOn right-clicks the top of a block, which opens it or puts the held block on it. */
    useOn(pos: BlockPosFields): void
    /** walkTo has the bot run straight toward a place, and jump at what is in its way, until it is above or below it. */
    walkTo(to: VecFields): void
    /** walking reports whether a WalkTo is under way. */
    walking(): boolean
    /** window is the one that is open, if any is. */
    window(): Window | undefined
  }

  /**
   * BreakEvent comes before a player destroys a block: by digging it, scooping it into a bucket,
   * trampling it, putting it out or lighting it as TNT.
   */
  interface BreakEvent {
    /** player is who digs. */
    player: Player
    /** pos is the place in the player's world. */
    pos: BlockPos
    /** block is what stands there. */
    block: Block
    /** cancelled leaves the block standing. */
    cancelled: boolean
  }

  /** Call is one run of a command. An argument that was left out, or is of another type, reads as zero. */
  interface Call {
    /** has reports whether an argument was given. */
    has(name: string): boolean
    /** int is an argument of the type int. */
    int(name: string): number
    /** number is an argument of the type number or int. */
    number(name: string): number
    /** player is the sender, or null for the console and command blocks. */
    player(): Player
    /** reply shows the sender a message. */
    reply(message: string): void
    /** target is an argument of the type player. */
    target(name: string): Player
    /** text is an argument as it was typed, or as its Choices spell it. */
    text(name: string): string
  }

  /** ChatEvent comes before a player's line of chat is logged and shown. */
  interface ChatEvent {
    /** player is who speaks. */
    player: Player
    /** text may be changed, and is then cut at 1,024 characters. */
    text: string
    /** cancelled drops the line. */
    cancelled: boolean
  }

  /** ClickEvent comes before a click in any window but a Menu. A creative player's own inventory has none. */
  interface ClickEvent {
    /** player is who clicks. */
    player: Player
    /** slot is as the protocol numbers it in that window. It is negative for no slot. */
    slot: number
    /** item is what the slot holds. */
    item: Item
    /** ownWindow is set for the player's inventory, and not for a chest or the like. */
    ownWindow: boolean
    /** right is set for a click or a shift-click with the right button. */
    right: boolean
    /** shift is set for a shift-click. */
    shift: boolean
    /** cancelled moves nothing. */
    cancelled: boolean
  }

  /** CommandEvent comes before a command that a player has typed is looked up. */
  interface CommandEvent {
    /** player is who typed it. */
    player: Player
    /** line is without the slash, and may be changed. */
    line: string
    /** cancelled drops it without an answer. */
    cancelled: boolean
  }

  /** Command is what players, the console and command blocks can run. Its arguments give it its usage and its completion. */
  interface CommandFields {
    /** name has small letters, digits, - and _. */
    name?: string
    /** aliases are further names. */
    aliases?: ReadonlyArray<string>
    /** permission is what a player needs: see Player.Can. If it is empty, anyone may. */
    permission?: string
    /** playersOnly refuses other senders, so that Call.Player is never null. */
    playersOnly?: boolean
    /** args follow the name. */
    args?: ReadonlyArray<ArgFields>
    /** subcommands are chosen by the first word. Run gets the lines that name none. */
    subcommands?: ReadonlyArray<CommandFields>
    /** run is called with sound arguments, while no world is ticking. Its error is shown to the sender. */
    run?: (call: Call) => void
  }

  /** DamageCause is a way of being hurt. */
  type DamageCause = "melee" | "projectile" | "explosion" | "fall" | "void" | "fire" | "magic" | "drowning" | "suffocation" | "starvation" | "other"

  /** DamageEvent comes before any entity is hurt, a painting, a frame or a stand too. */
  interface DamageEvent {
    /** victim is what is hurt. */
    victim: Entity
    /** player is the victim, or null if that is no player. */
    player: Player
    /** by is who is responsible, such as an arrow's shooter. It may be null. */
    by: Entity
    /** attacker is By, or null if that is no player. */
    attacker: Player
    /** cause is how. The kill command counts as the void. */
    cause: DamageCause
    /** amount is in half hearts, before armour and the delay after an earlier hit, and may be changed. */
    amount: number
    /** cancelled leaves no wound, knockback or fire. */
    cancelled: boolean
  }

  /** DeathEvent comes when a player's health is gone, before its client knows. */
  interface DeathEvent {
    /** player is who dies. */
    player: Player
    /** killer is who has last hurt it, within five seconds. It may be null. */
    killer: Player
    /** cause is that of the last blow. */
    cause: DamageCause
    /** keepInventory has the player respawn with its items. Its experience follows the game rule. */
    keepInventory: boolean
    /** silent leaves out the death message. */
    silent: boolean
    /** cancelled lets it live on with full health, and without the death screen. So does healing it. */
    cancelled: boolean
  }

  /** DropEvent comes when a player throws items away, with the key or out of a window. */
  interface DropEvent {
    /** player is who throws. */
    player: Player
    /** item has left its slot. */
    item: Item
    /** cancelled gives it back. */
    cancelled: boolean
  }

  /** Effect is what a potion gives. */
  interface Effect {
    /** type is the name in the effect command, such as speed. */
    type: string
    /** level is up to 256. Left at 0, it means 1. */
    level: number
    /** ticks is how long it lasts. Left at 0, it has no end. */
    ticks: number
    /** hidden leaves out the particles. */
    hidden: boolean
  }

  /** Effect is what a potion gives. */
  interface EffectFields {
    /** type is the name in the effect command, such as speed. */
    type?: string
    /** level is up to 256. Left at 0, it means 1. */
    level?: number
    /** ticks is how long it lasts. Left at 0, it has no end. */
    ticks?: number
    /** hidden leaves out the particles. */
    hidden?: boolean
  }

  /**
   * Entity is a mob, an item on the ground, a projectile, a vehicle, a player, or anything else that is no block.
   * One that is unloaded with its chunk is gone, and comes back as a new Entity with the same UUID.
   */
  interface Entity {
    /** exists reports whether the entity is still in a world. */
    exists(): boolean
    /** location is where the entity's feet are, and where it looks. */
    location(): Location
    /** player is null unless the entity is one. */
    player(): Player
    /** remove takes the entity out of its world, without drops. It leaves a player alone. */
    remove(): void
    /** type is the entity's name in the summon command, such as Zombie or Arrow, or else Player. */
    type(): string
    /** uuid outlasts a restart. */
    uuid(): string
    /** world is where the entity is. It is null once that is gone. */
    world(): World
  }

  /**
   * Events has a method for each event, which adds a listener and returns a function that removes it.
   * Those of a Server hear of all worlds. Those of a World hear of its save or arena, and end with it.
   *
   * Listeners run in the order in which they were added, before the game has changed. One that sets
   * Cancelled stops the event, and later listeners do not hear of it. One that fails cancels it too.
   */
  interface Events {
    /** onBreak listens for players who break blocks. */
    onBreak(listener: (event: BreakEvent) => void): () => void
    /** onChat listens for lines that are no commands. */
    onChat(listener: (event: ChatEvent) => void): () => void
    /** onClick listens for clicks in windows. */
    onClick(listener: (event: ClickEvent) => void): () => void
    /** onCommand listens for the commands that players type. */
    onCommand(listener: (event: CommandEvent) => void): () => void
    /** onDamage listens for damage. */
    onDamage(listener: (event: DamageEvent) => void): () => void
    /** onDeath listens for players' deaths. */
    onDeath(listener: (event: DeathEvent) => void): () => void
    /** onDrop listens for drops. */
    onDrop(listener: (event: DropEvent) => void): () => void
    /** onExplosion listens for explosions. */
    onExplosion(listener: (event: ExplosionEvent) => void): () => void
    /** onHunger listens for hunger. */
    onHunger(listener: (event: HungerEvent) => void): () => void
    /** onJoin listens for players who have joined. */
    onJoin(listener: (event: JoinEvent) => void): () => void
    /** onKnockback listens for knockback. */
    onKnockback(listener: (event: KnockbackEvent) => void): () => void
    /** onLaunch listens for players' projectiles. */
    onLaunch(listener: (event: LaunchEvent) => void): () => void
    /** onMove listens for moves, of which a player makes twenty in a second. */
    onMove(listener: (event: MoveEvent) => void): () => void
    /** onPickup listens for pickups. */
    onPickup(listener: (event: PickupEvent) => void): () => void
    /** onPlace listens for players who build. */
    onPlace(listener: (event: PlaceEvent) => void): () => void
    /** onPluginMessage listens for messages on all channels. */
    onPluginMessage(listener: (event: PluginMessageEvent) => void): () => void
    /** onProjectileHit listens for the hits of all projectiles. */
    onProjectileHit(listener: (event: ProjectileHitEvent) => void): () => void
    /** onPunchBlock listens for left clicks on blocks. */
    onPunchBlock(listener: (event: PunchBlockEvent) => void): () => void
    /** onQuit listens for players who leave, for whatever reason. */
    onQuit(listener: (event: QuitEvent) => void): () => void
    /** onRefusal listens for the moves and the attacks that the rules refuse. */
    onRefusal(listener: (event: RefusalEvent) => void): () => void
    /** onRespawn listens for respawns. */
    onRespawn(listener: (event: RespawnEvent) => void): () => void
    /** onSpawn listens for new entities. */
    onSpawn(listener: (event: SpawnEvent) => void): () => void
    /** onTeleport listens for teleports. */
    onTeleport(listener: (event: TeleportEvent) => void): () => void
    /** onUseBlock listens for right clicks on blocks. */
    onUseBlock(listener: (event: UseBlockEvent) => void): () => void
    /** onUseEntity listens for right clicks on entities. */
    onUseEntity(listener: (event: UseEntityEvent) => void): () => void
    /** onUseItem listens for the use of items, such as a compass that opens a menu. */
    onUseItem(listener: (event: UseItemEvent) => void): () => void
  }

  /** ExplosionEvent comes before an explosion has any effect. */
  interface ExplosionEvent {
    /** location is its centre. */
    location: Location
    /** power is 4 for TNT. */
    power: number
    /** igniter may be null. */
    igniter: Entity
    /** blocks are those that it destroys. Take out those that are to stay. */
    blocks: Array<BlockPos>
    /** cancelled spares entities too, and nothing is seen or heard. */
    cancelled: boolean
  }

  /** Figure is a player that stands still, as in a lobby. */
  interface FigureFields {
    /** lines float above its head. */
    lines?: ReadonlyArray<string>
    /** skin may be empty, for the default one. */
    skin?: SkinFields
    /** held and the next four are its equipment. */
    held?: ItemFields
    /** Held and the next four are its equipment. */
    helmet?: ItemFields
    /** Held and the next four are its equipment. */
    chestplate?: ItemFields
    /** Held and the next four are its equipment. */
    leggings?: ItemFields
    /** Held and the next four are its equipment. */
    boots?: ItemFields
    /** clicked is told of a click on it with either button. It may be null. */
    clicked?: (player: Player) => void
  }

  /**
   * Host is the machine that the server runs on. Each method throws unless the
   * setting plugin-grants allows it, and does its work off the tick.
   */
  interface Host {
    /** fetch makes an HTTP request to a granted host. It follows redirects only to granted hosts. */
    fetch(request: RequestFields): Promise<Response>
    /** readFile reads a text file in a granted folder. A relative path counts from the server's folder. */
    readFile(path: string): Promise<string>
    /** run starts a granted program in the server's folder, without a shell, and waits for its end. */
    run(program: string, ...args: Array<string>): Promise<Outcome>
    /** writeFile replaces a file in a granted folder, whole or not at all. It gives the number of bytes. */
    writeFile(path: string, text: string): Promise<number>
  }

  /** HungerEvent comes before a player's food level falls by one. */
  interface HungerEvent {
    /** player is who gets hungrier. */
    player: Player
    /** cancelled keeps the level. */
    cancelled: boolean
  }

  /** Item is a stack, as a plain value that can be stored as JSON. The zero value is an empty slot. */
  interface Item {
    /** type is the item's name in commands, such as diamond_sword. */
    type: string
    /** count is up to 64. Left at 0, it means 1. */
    count: number
    /** damage is the wear of a tool, or else the variant, such as a colour or a potion. */
    damage: number
    /** name replaces the item's own. */
    name: string
    /** lore is the lines below the name. */
    lore: Array<string>
    /** enchantments has levels by name, such as sharpness. */
    enchantments: Record<string, number>
    /** unbreakable items do not wear. */
    unbreakable: boolean
    /** tags adds to a new item what the give command would, such as {display:{color:255}}. */
    tags: string
    /** saved holds all of an item's tags that the fields above do not show, so that one which is read and put back loses nothing. */
    saved: string
  }

  /** Item is a stack, as a plain value that can be stored as JSON. The zero value is an empty slot. */
  interface ItemFields {
    /** type is the item's name in commands, such as diamond_sword. */
    type?: string
    /** count is up to 64. Left at 0, it means 1. */
    count?: number
    /** damage is the wear of a tool, or else the variant, such as a colour or a potion. */
    damage?: number
    /** name replaces the item's own. */
    name?: string
    /** lore is the lines below the name. */
    lore?: ReadonlyArray<string>
    /** enchantments has levels by name, such as sharpness. */
    enchantments?: Record<string, number>
    /** unbreakable items do not wear. */
    unbreakable?: boolean
    /** tags adds to a new item what the give command would, such as {display:{color:255}}. */
    tags?: string
    /** saved holds all of an item's tags that the fields above do not show, so that one which is read and put back loses nothing. */
    saved?: string
  }

  /** JoinEvent comes once a player is in the world. */
  interface JoinEvent {
    /** player is who has come. */
    player: Player
    /** silent leaves out the message that tells the others. */
    silent: boolean
  }

  /** Keys are those that a player holds down. */
  interface KeysFields {
    /** Each does what it does in the real client. */
    forward?: boolean
    /** Each does what it does in the real client. */
    back?: boolean
    /** Each does what it does in the real client. */
    left?: boolean
    /** Each does what it does in the real client. */
    right?: boolean
    /** Each does what it does in the real client. */
    jump?: boolean
    /** Each does what it does in the real client. */
    sneak?: boolean
    /** Each does what it does in the real client. */
    sprint?: boolean
  }

  /** Kit is all that a player carries, wears and is under the effect of. */
  interface Kit {
    /** items fills up to 36 slots, from the left of the hotbar. An empty Item leaves a gap. */
    items: Array<Item>
    /** helmet and the next three are worn. */
    helmet: Item
    /** Helmet and the next three are worn. */
    chestplate: Item
    /** Helmet and the next three are worn. */
    leggings: Item
    /** Helmet and the next three are worn. */
    boots: Item
    /** effects are added. */
    effects: Array<Effect>
  }

  /** Kit is all that a player carries, wears and is under the effect of. */
  interface KitFields {
    /** items fills up to 36 slots, from the left of the hotbar. An empty Item leaves a gap. */
    items?: ReadonlyArray<ItemFields>
    /** helmet and the next three are worn. */
    helmet?: ItemFields
    /** Helmet and the next three are worn. */
    chestplate?: ItemFields
    /** Helmet and the next three are worn. */
    leggings?: ItemFields
    /** Helmet and the next three are worn. */
    boots?: ItemFields
    /** effects are added. */
    effects?: ReadonlyArray<EffectFields>
  }

  /** Knockback is how a player takes hits. Start from a Server.KnockbackProfile. */
  interface Knockback {
    /** friction divides the motion that the victim had, and is from 1 to 100. */
    friction: number
    /** horizontal is the push away from the attacker. */
    horizontal: number
    /** vertical is the push upward. */
    vertical: number
    /** verticalLimit caps the upward motion that results. */
    verticalLimit: number
    /** sprintHorizontal is added for a sprint, and for each level of the enchantment. */
    sprintHorizontal: number
    /** sprintVertical is added once for either. */
    sprintVertical: number
    /** hitDelay is the ticks after a player's hit until the next full one, up to 100. */
    hitDelay: number
    /** rods makes fishing rods knock back. */
    rods: boolean
    /** snowballs makes snowballs knock back. */
    snowballs: boolean
    /** eggs makes eggs knock back. */
    eggs: boolean
  }

  /** KnockbackEvent comes when a hit or a blast is about to push something that lives. */
  interface KnockbackEvent {
    /** victim is what is pushed. */
    victim: Entity
    /** player is the victim, or null if that is no player. */
    player: Player
    /** by is who is responsible. It may be null. */
    by: Entity
    /** velocity is the victim's new motion in blocks a tick, and may be changed. */
    velocity: Vec
    /** cancelled leaves the wound, but no push. */
    cancelled: boolean
  }

  /** Knockback is how a player takes hits. Start from a Server.KnockbackProfile. */
  interface KnockbackFields {
    /** friction divides the motion that the victim had, and is from 1 to 100. */
    friction?: number
    /** horizontal is the push away from the attacker. */
    horizontal?: number
    /** vertical is the push upward. */
    vertical?: number
    /** verticalLimit caps the upward motion that results. */
    verticalLimit?: number
    /** sprintHorizontal is added for a sprint, and for each level of the enchantment. */
    sprintHorizontal?: number
    /** sprintVertical is added once for either. */
    sprintVertical?: number
    /** hitDelay is the ticks after a player's hit until the next full one, up to 100. */
    hitDelay?: number
    /** rods makes fishing rods knock back. */
    rods?: boolean
    /** snowballs makes snowballs knock back. */
    snowballs?: boolean
    /** eggs makes eggs knock back. */
    eggs?: boolean
  }

  /**
   * Label is floating text, or a figure with the text above its head. Players see it within 48 blocks.
   * It is not saved, and nothing can hurt or move it. It ends with its world.
   */
  interface Label {
    /** remove takes the text, and its figure, out of the world. */
    remove(): void
    /** setLines changes the text. */
    setLines(lines: ReadonlyArray<string>): void
  }

  /** LaunchEvent comes before a player shoots, throws or casts. */
  interface LaunchEvent {
    /** player is who does. */
    player: Player
    /** type is the projectile's, such as Arrow, Snowball or ThrownEnderpearl. */
    type: string
    /** cancelled leaves the player its item. */
    cancelled: boolean
  }

  /** Location is a place in a world, with a direction. */
  interface Location {
    /** world is null in the location of something that is gone. */
    world: World
    /** pos is where the feet are. */
    pos: Vec
    /** yaw is 0 to the south and 90 to the west. Pitch is -90 straight up and 90 straight down. */
    yaw: number
    /** Yaw is 0 to the south and 90 to the west. Pitch is -90 straight up and 90 straight down. */
    pitch: number
  }

  /** Location is a place in a world, with a direction. */
  interface LocationFields {
    /** world is null in the location of something that is gone. */
    world?: World
    /** pos is where the feet are. */
    pos?: VecFields
    /** yaw is 0 to the south and 90 to the west. Pitch is -90 straight up and 90 straight down. */
    yaw?: number
    /** Yaw is 0 to the south and 90 to the west. Pitch is -90 straight up and 90 straight down. */
    pitch?: number
  }

  /** LoginEvent comes before a player joins whom the bans and the whitelist admit. */
  interface LoginEvent {
    /** name is the player's. */
    name: string
    /** uuid is the one that its Player will have. */
    uuid: string
    /** address is the IP address that it connects from. */
    address: string
    /** reason is what a cancel shows it, and may be changed. */
    reason: string
    /** cancelled turns it away. */
    cancelled: boolean
  }

  /**
   * Menu is a chest window whose items are buttons. No click moves an item, in it or in the inventory below.
   * Any number of players may have it open, and they see its changes. It needs no closing.
   */
  interface Menu {
    /** set puts a button into a slot, counted by rows from 0. With null for clicked it is only shown. */
    set(slot: number, it: ItemFields, clicked: (menuClick: MenuClick) => void): void
  }

  /** MenuClick is a click on a button of a menu. */
  interface MenuClick {
    /** player is who clicks. */
    player: Player
    /** slot is the button's. */
    slot: number
    /** right is set for the right button. */
    right: boolean
    /** shift is set for a shift-click. */
    shift: boolean
  }

  /** Mode is a game mode. */
  type Mode = "survival" | "creative" | "adventure" | "spectator"

  /** MoveEvent comes when a player has changed its place, before anybody is told. Turning alone is no move. */
  interface MoveEvent {
    /** player is who moves. */
    player: Player
    /** from is where it was. */
    from: Vec
    /** to is where it is. */
    to: Vec
    /** cancelled puts it back. */
    cancelled: boolean
  }

  /** NameTag is how everyone sees a player's name, above its head and in the tab list. */
  interface NameTagFields {
    /** prefix comes before the name, and colours it. It is cut at 16 characters. */
    prefix?: string
    /** suffix follows it, and is cut likewise. */
    suffix?: string
    /** order sorts the tab list, from 0 to 999. Players without a tag come first. */
    order?: number
    /** hidden shows nothing above the head. */
    hidden?: boolean
  }

  /** Outcome is how a program has ended. */
  interface Outcome {
    /** 0 for success */
    status: number
    /** what it printed, errors included */
    output: string
  }

  /** Particles is a puff of particles. */
  interface ParticlesFields {
    /** type is as in the particle command, such as flame. It may also be iconcrack, blockcrack or blockdust. */
    type?: string
    /** of is the item or the block that those three show. */
    of?: ItemFields
    /** count is up to 4,000. At 0 there is one, which flies along Spread. */
    count?: number
    /** spread is how far they scatter. */
    spread?: VecFields
    /** speed is how fast they fly, up to 100. */
    speed?: number
  }

  /** PickupEvent comes in each tick in which a player could take an item or an arrow from the ground. */
  interface PickupEvent {
    /** player is who takes it. */
    player: Player
    /** entity is what lies there. */
    entity: Entity
    /** item is what it would get. */
    item: Item
    /** cancelled leaves it lying. */
    cancelled: boolean
  }

  /**
   * PlaceEvent comes before a player adds something to the world: a block, a liquid or a fire, or an entity such as
   * a painting, a stand, a vehicle or a mob from an egg. Tilling and bone meal count too.
   */
  interface PlaceEvent {
    /** player is who builds. */
    player: Player
    /** pos is the place in its world: of a door's lower half, or a bed's foot. */
    pos: BlockPos
    /** block is what is to stand there. It is air for an entity, and for bone meal. */
    block: Block
    /** item is what the player holds. */
    item: Item
    /** cancelled leaves the player its item. */
    cancelled: boolean
  }

  /** Player is one connection's player, through deaths and changes of world. One who joins again is a new Player. */
  interface Player {
    /** addEffect gives the player an effect, as a potion would. */
    addEffect(e: EffectFields): void
    /** can reports whether the player has a permission, such as bedwars.admin. Operators of level 2 and up have all. */
    can(permission: string): boolean
    /** closeWindow closes the menu, the chest or the like that the player has open. */
    closeWindow(): void
    /**
     * connect asks the BungeeCord or Velocity proxy in front of the server to send the player to another of
     * its servers. If it does, the player quits here. Without a proxy nothing happens.
     */
    connect(server: string): void
    /** count is how many items of a type the player carries, but for those that it wears. */
    count(itemType: string): number
    /** effects lists the player's effects, with the ticks that they have left. */
    effects(): Array<Effect>
    /** entity is the player as an entity. */
    entity(): Entity
    /** food is from 0 to 20. */
    food(): number
    /**
     * give adds an item as a pickup would, and returns how many did not fit.
     * One who is on its way to another world gets all of it there, as room allows.
     */
    give(it: ItemFields): number
    /**
     * grant gives the player a permission, for the commands of all plugins, until it quits or this plugin
     * is unloaded. One that ends in *, such as bedwars.*, stands for all that begin like it.
     */
    grant(permission: string): () => void
    /** heal gives the player full health and food, puts out its fire and ends its fall. */
    heal(): void
    /** health is in half hearts: 20 when full, and 0 for the dead. */
    health(): number
    /** heldSlot is the slot of the hotbar that is in the player's hand. */
    heldSlot(): number
    /** hide keeps this player from seeing and hearing another, who stays in its tab list. Neither can hit the other. */
    hide(other: Player): void
    /** item is what a slot holds: 0 to 8 in the hotbar, up to 35 above it, and 36 to 39 from boots to helmet. */
    item(slot: number): Item
    /** kick disconnects the player. It quits at the end of the tick. */
    kick(reason: string): void
    /** kill kills the player, whatever its mode. There is a DeathEvent, but no DamageEvent. */
    kill(): void
    /** kit is what the player has now, for SetKit to give back. What lies on its cursor or in a crafting grid takes free slots. */
    kit(): Kit
    /** location is where the player's feet are, and where it looks. */
    location(): Location
    /** mode is the player's game mode. */
    mode(): Mode
    /** name is the player's name, also after it has quit. */
    name(): string
    /** online reports whether the player has yet to quit. */
    online(): boolean
    /** openMenu shows the player a menu, in place of any other window. Going to another world closes it. */
    openMenu(m: Menu): void
    /** operator reports whether the player is one of the server's operators. */
    operator(): boolean
    /** ping is the player's round trip, in milliseconds. */
    ping(): number
    /** playSound plays a sound to this player alone, where it stands. */
    playSound(s: SoundFields): void
    /** removeEffect ends an effect, if the player has it. */
    removeEffect(effectType: string): void
    /** removeSidebar undoes SetSidebar. */
    removeSidebar(): void
    /** resetKnockback gives the player the profile that the server's settings give it. */
    resetKnockback(): void
    /** respawn presses the button on the death screen for the player. It does nothing to one who lives. */
    respawn(): void
    /**
     * sendPluginMessage sends up to 32,767 bytes on a channel, whose name has up to 20 characters.
     * Those that begin with MC| are the game's own.
     */
    sendPluginMessage(channel: string, data: Uint8Array | readonly number[]): void
    /** setFood sets the food level, with the saturation of a new player. */
    setFood(level: number): void
    /** setHealth heals or wounds without a hit. At 0 it kills. It does not raise the dead, but from within a DeathEvent. */
    setHealth(health: number): void
    /** setItem replaces what a slot holds. */
    setItem(slot: number, it: ItemFields): void
    /**
     * setKit replaces the player's items and effects, and puts the first slot in its hand. The empty Kit clears them.
     * If any part is wrong, nothing changes.
     */
    setKit(kit: KitFields): void
    /** setKnockback changes how the player takes hits, until it quits. */
    setKnockback(k: KnockbackFields): void
    /** setLevel sets the number above the hotbar, and empties the bar of experience. */
    setLevel(level: number): void
    /** setMode changes the player's game mode. */
    setMode(mode: Mode): void
    /** setNameTag changes the player's name tag. Clients then do not show it in its team of the save. The empty NameTag undoes that. */
    setNameTag(tag: NameTagFields): void
    /**
     * setSidebar shows the player a sidebar of its own, in place of the save's. Call it as often as you like:
     * only changes are sent, and they do not flicker. It has up to 15 lines, which may be empty or equal.
     * A title is cut at 32 characters, and a line at about 60.
     */
    setSidebar(title: string, lines: ReadonlyArray<string>): void
    /** setTabHeader sets the texts above and below this player's tab list, which may have several lines. */
    setTabHeader(header: string, footer: string): void
    /** setTabName replaces the player's row in everyone's tab list. The empty string undoes that. */
    setTabName(name: string): void
    /** setVelocity pushes the player as knockback does, by up to 3.9 blocks a tick along each axis. */
    setVelocity(velocity: VecFields): void
    /** show undoes this plugin's Hide. */
    show(other: Player): void
    /** showActionBar shows a line above the player's hotbar, for three seconds. */
    showActionBar(line: string): void
    /** showParticles shows particles to this player alone, if they are within 16 blocks. */
    showParticles(at: VecFields, particles: ParticlesFields): void
    /** showTitle replaces the title that the player sees. The empty Title clears it. */
    showTitle(title: TitleFields): void
    /** skin is the player's own, for a Figure. It is empty on an offline server. */
    skin(): Skin
    /** sneaking reports whether the player sneaks. */
    sneaking(): boolean
    /** take removes a number of items of a type, as a price. If the player has too few, it takes none and reports false. */
    take(itemType: string, count: number): boolean
    /**
     * teleport sends the player to any world. A dead player respawns there. It arrives by the end of the
     * tick, and until then reads as it was. Its items, mode, health and the like that are set
     * meanwhile, and a menu that is opened, take effect on arrival.
     */
    teleport(to: LocationFields): void
    /** tell shows the player a message in chat. */
    tell(message: string): void
    /** tellRich is Tell for a message with parts that can be clicked or pointed at. */
    tellRich(...parts: Array<TextFields>): void
    /** uuid is the same with each visit, and so is the key under which to store things. It outlasts a quit. */
    uuid(): string
    /** world is where the player is. It is null after a quit. */
    world(): World
  }

  /** PluginMessageEvent tells of bytes that a client, or the proxy, has sent on a channel. Trust neither name nor data. */
  interface PluginMessageEvent {
    /** player is on whose connection they came. */
    player: Player
    /** channel is such as MC|Brand or BungeeCord. */
    channel: string
    /** data is the plugin's own copy. */
    data: Uint8Array
  }

  /** ProjectileHitEvent comes when a projectile is about to hit. */
  interface ProjectileHitEvent {
    /** projectile is what flies. */
    projectile: Entity
    /** shooter may be null. */
    shooter: Entity
    /** target is null for a block. */
    target: Entity
    /** pos is that block's place. */
    pos: BlockPos
    /** cancelled removes the projectile, without any effect. */
    cancelled: boolean
  }

  /** PunchBlockEvent comes before a left click on a block, with which digging starts. */
  interface PunchBlockEvent {
    /** player is who clicks. */
    player: Player
    /** item is what it holds. */
    item: Item
    /** pos is the place in its world. */
    pos: BlockPos
    /** block is what stands there. */
    block: Block
    /** cancelled keeps it from digging, from eating a cake and from playing a note. */
    cancelled: boolean
  }

  /** QuitEvent comes as a player leaves, while it is still online. */
  interface QuitEvent {
    /** player is who leaves. */
    player: Player
    /** silent leaves out the message that tells the others. */
    silent: boolean
  }

  /** RefusalEvent tells that the server has refused a move or an attack. Lag causes some too. */
  interface RefusalEvent {
    /** player is whose it was. */
    player: Player
    /** rule is the check that it failed, as the log names it. */
    rule: string
    /** target is whom it attacked, or null for a move. */
    target: Player
    /** measured is what the check found, such as the distance. It is 0 for a check without numbers. */
    measured: number
    /** limit is what the check allows. */
    limit: number
    /** nearest is where the nearest legal move ends. It is the zero value for an attack. */
    nearest: Location
    /** waived is set where the server only reports, and has let it pass. */
    waived: boolean
  }

  /** Request is what Fetch sends. */
  interface RequestFields {
    url?: string
    /** GET if it is left out */
    method?: string
    headers?: Record<string, string>
    body?: string
  }

  /** RespawnEvent comes once a dead player lives again. A teleport from its listener takes effect before the client sees the spawn. */
  interface RespawnEvent {
    /** player is who has respawned. */
    player: Player
  }

  /** Response is the answer to a Request. */
  interface Response {
    status: number
    /** by their names in lower case */
    headers: Record<string, string>
    body: string
  }

  /** SaveOptions say how a save is made if it is new. */
  interface SaveOptionsFields {
    /** generator is default, flat, void, amplified or largeBiomes. Empty means default. */
    generator?: string
    /** seed is picked at random if it is 0. */
    seed?: bigint | number
  }

  /** Server is one plugin's handle on the server. Its listeners hear of all worlds, future ones included. */
  interface Server extends Events {
    /**
     * addFigure stands a figure at a location. One with a skin has an empty row in a player's
     * tab list until the player has looked at it for two seconds, since clients find the skin there.
     */
    addFigure(at: LocationFields, f: FigureFields): Label
    /** addText floats up to 32 lines in the air, with the lowest at a location. */
    addText(at: LocationFields, lines: ReadonlyArray<string>): Label
    /** after runs a function at the start of a later tick: the next one, if ticks is 1 or less. Twenty ticks make a second. */
    after(ticks: number, run: () => void): () => void
    /** broadcast shows a message to all players. */
    broadcast(message: string): void
    /** command adds a command, which help lists and Tab completes. A name that the server or another plugin has is an error. */
    command(c: CommandFields): () => void
    /** every is After again and again. */
    every(ticks: number, run: () => void): () => void
    /** folder is plugins/NAME in the server's folder, for the plugin's settings and maps. It need not exist. */
    folder(): string
    /** knockbackProfile is a profile of the server's settings. The one named vanilla is always there. */
    knockbackProfile(name: string): Knockback
    /**
     * loadTemplate is World.Copy for a Minecraft save inside the plugin's folder, such as maps/castle.
     * It leaves the save as it is. It waits for the disk, so call it in Start.
     */
    loadTemplate(folder: string, corner: BlockPosFields, opposite: BlockPosFields): Template
    /** log writes a line to the server's log, under the plugin's name. */
    log(line: string): void
    /** mainWorld is the overworld of the server's own save, which new players join. */
    mainWorld(): World
    /** name is the plugin's own. */
    name(): string
    /**
     * newArena makes a world that shares a template's memory until it changes. With null it is a void at a
     * lasting noon. An arena has no rain and no natural mobs, is never saved, and stands still while nobody
     * is in it. It lasts until Drop, or until the plugin is unloaded.
     *
     * A player comes in with a copy of its inventory, health, experience, effects and mode, and takes nothing
     * out. Back in a save, or after a quit or a crash, it is as it was when it left.
     */
    newArena(template: Template): World
    /** newMenu makes an empty menu of 1 to 6 rows, with 9 slots in each. */
    newMenu(title: string, rows: number): Menu
    /** onLogin listens for players who are about to join. */
    onLogin(listener: (event: LoginEvent) => void): () => void
    /**
     * onStop has a function run when the plugin is unloaded, while its handles still work. A server that stops has sent
     * its players away by then. At a reload the new version has started by then, so do not leave writing the store to it.
     */
    onStop(stop: () => void): void
    /**
     * openSave opens or creates a further save, in worlds/NAME inside the main one, and returns its overworld.
     * A name is like a plugin's. The save stays open, and is written in the same commits as the main one.
     * Players keep one inventory in all saves. It waits for the disk, so call it in Start.
     */
    openSave(name: string, options: SaveOptionsFields): World
    /** player finds one who is online by name, in any case. It is null if there is none. */
    player(name: string): Player
    /** players lists those who are online, in order of joining. */
    players(): Array<Player>
    /** save has all that is unsaved written in the background. Otherwise that happens every 45 seconds, and at a stop. */
    save(): void
    /** seed is that of the main save. */
    seed(): bigint
    /**
     * settings reads config.yaml in the plugin's folder over the defaults that into holds. A missing
     * file changes nothing. An unknown key or a bad value is an error that names its line.
     */
    settings<T = any>(defaults?: T): T
    /** store is the plugin's own. */
    store(): Store
    /** ticks is the number of ticks since the server started. Twenty make a second. */
    ticks(): number
    /** warn is Log for something that the host should look into. */
    warn(line: string): void
    /** worlds lists the dimensions of all open saves, and all arenas. */
    worlds(): Array<World>
  }

  /** Skin is the textures property of a player's profile, as Mojang's session server gives it. */
  interface Skin {
    /** value is in Base64. */
    value: string
    /** signature is Mojang's. Clients show no skin without it. */
    signature: string
  }

  /** Skin is the textures property of a player's profile, as Mojang's session server gives it. */
  interface SkinFields {
    /** value is in Base64. */
    value?: string
    /** signature is Mojang's. Clients show no skin without it. */
    signature?: string
  }

  /** Sound is a noise. */
  interface SoundFields {
    /** name is as in the playsound command, such as note.pling. Clients ignore one that they do not have. */
    name?: string
    /** volume is up to 16. It is heard 16 blocks away, and above 1 that much farther. Left at 0, it means 1. */
    volume?: number
    /** pitch is from 0.5 to 2. Left at 0, it means 1. */
    pitch?: number
  }

  /** SpawnEvent comes before a new entity of any type appears, but for players. Those that are loaded with a chunk are not new. */
  interface SpawnEvent {
    /** type is such as Zombie or Item. */
    type: string
    /** location is where. */
    location: Location
    /** cancelled keeps it out. */
    cancelled: boolean
  }

  /**
   * Store keeps up to 32 MiB of a plugin's values across restarts. It is saved in one commit with the worlds
   * and the players, so after a crash they are all from the same moment.
   */
  interface Store {
    /** delete removes a key. */
    delete(key: string): void
    /** get decodes a key's value, and reports whether it has one. */
    get<T = any>(key: string, defaults?: T): T
    /** keys lists in order those that begin with a prefix. */
    keys(prefix: string): Array<string>
    /** set stores a copy of any value that can be JSON. */
    set(key: string, value: any): void
  }

  /** TeleportCause is what sends a player elsewhere. */
  type TeleportCause = "pearl" | "command" | "spectating" | "portal"

  /** TeleportEvent comes before the game sends a player elsewhere. A plugin's own Player.Teleport has none. */
  interface TeleportEvent {
    /** player is who goes. */
    player: Player
    /** cause is what sends it. */
    cause: TeleportCause
    /** to is the destination. */
    to: Location
    /** cancelled leaves it where it is. */
    cancelled: boolean
  }

  /** Template is a box of blocks and entities in a void, with its world's rules, time and spawn point. It never changes. */
  interface Template {
  }

  /** Server is a server whose clock stands still. */
  interface TestServer {
    /**
     * api is the test's own handle on the server, as if it were a plugin. It may be used between ticks.
     * The handles that it gives are not those of the other plugins.
     */
    api(): Server
    /** command runs a command at the console, between two ticks, and returns its reply. Bots see the effects with the next tick. */
    command(line: string): string
    /** dir is the server's folder. */
    dir(): string
    /**
     * join brings in a bot, and runs the few ticks after which it is ready to play. As in
     * vanilla, it cannot be hurt in its first three seconds. Its Tick is the server's.
     */
    join(name: string): Bot
    /** log is all that the server has logged, across restarts. */
    log(): Array<string>
    /** restart stops the server, and starts another on the same folder. Bots have to join again. */
    restart(): void
    /** tick runs one tick: the bots act, the server answers, and the bots see the result. */
    tick(): void
    /** ticks runs several. Twenty make a second. */
    ticks(n: number): void
    /** until runs ticks until a condition holds, and fails the test if that takes more than a limit. */
    until(limit: number, holds: () => boolean): void
  }

  /** Text is one part of a chat message. It takes at most one of Run, Suggest and URL. */
  interface TextFields {
    /** text is the words. */
    text?: string
    /** hover is shown while the pointer is on them. */
    hover?: string
    /** run is a line that a click sends, such as /queue sword. */
    run?: string
    /** suggest is a line that a click puts into the chat box. */
    suggest?: string
    /** url is a page that a click opens. */
    url?: string
  }

  /** Title is large text in the middle of a player's screen. */
  interface TitleFields {
    /** text is the upper line. */
    text?: string
    /** subtitle is the smaller one below. */
    subtitle?: string
    /** fadeIn and the next two are in ticks. All left at 0, they are 10, 70 and 20. */
    fadeIn?: number
    /** FadeIn and the next two are in ticks. All left at 0, they are 10, 70 and 20. */
    stay?: number
    /** FadeIn and the next two are in ticks. All left at 0, they are 10, 70 and 20. */
    fadeOut?: number
  }

  /** UseBlockEvent comes before a right click on a block, and so before any PlaceEvent of it. */
  interface UseBlockEvent {
    /** player is who clicks. */
    player: Player
    /** item is what it holds. */
    item: Item
    /** pos is the place in its world. */
    pos: BlockPos
    /** block is what stands there. */
    block: Block
    /** cancelled keeps the block from opening or switching, and the item from being used on it. */
    cancelled: boolean
  }

  /** UseEntityEvent comes before a right click on an entity. A left click is a DamageEvent. */
  interface UseEntityEvent {
    /** player is who clicks. */
    player: Player
    /** item is what it holds. */
    item: Item
    /** entity is what it clicks. */
    entity: Entity
    /** cancelled keeps it from riding, trading and shearing, and from changing a frame or a stand. */
    cancelled: boolean
  }

  /** UseItemEvent comes before a right click uses the held item itself. It also follows a click on a block that did nothing. */
  interface UseItemEvent {
    /** player is who clicks. */
    player: Player
    /** item is what it holds, and never empty. */
    item: Item
    /** cancelled keeps it from eating, blocking, throwing and the like. */
    cancelled: boolean
  }

  /** Vec is a position or a motion, in blocks. */
  interface Vec {
    /** x grows to the east, Y upward and Z to the south. */
    x: number
    /** X grows to the east, Y upward and Z to the south. */
    y: number
    /** X grows to the east, Y upward and Z to the south. */
    z: number
    /** add is the sum of two vectors. */
    add(other: VecFields): Vec
    /** block is the cell that holds a position. */
    block(): BlockPos
    /** distance is the length of the straight line between two positions. */
    distance(other: VecFields): number
  }

  /** Vec is a position or a motion, in blocks. */
  interface VecFields {
    /** x grows to the east, Y upward and Z to the south. */
    x?: number
    /** X grows to the east, Y upward and Z to the south. */
    y?: number
    /** X grows to the east, Y upward and Z to the south. */
    z?: number
  }

  /** Window is a chest or a menu on the screen. */
  interface Window {
    /** title has no colour codes. */
    title: string
    /** items leaves out the player's own. */
    items: Array<Item>
  }

  /** World is an arena, or one dimension of a save. */
  interface World extends Events {
    /** after is Server.After for a timer that ends with the world. */
    after(ticks: number, run: () => void): () => void
    /** at is a place in the world, facing south. */
    at(x: number, y: number, z: number): Location
    /** block is what fills a cell. Above and below the world that is air. */
    block(pos: BlockPosFields): Block
    /** broadcast shows a message to the players in the world. */
    broadcast(message: string): void
    /** copy makes a template of the box between two corners, which keeps its coordinates. The box has to be loaded. */
    copy(corner: BlockPosFields, opposite: BlockPosFields): Template
    /** dimension is overworld, nether or end. */
    dimension(): string
    /**
     * drop ends an arena. By the end of the tick, players who are still
     * in it return to where they were in the main save. It does nothing to a save.
     */
    drop(): void
    /** dropItem puts a stack on the ground, at rest. */
    dropItem(at: VecFields, it: ItemFields): Entity
    /** entities lists those in the loaded part of the world, players included, oldest first. */
    entities(): Array<Entity>
    /** every is Server.Every for a timer that ends with the world. */
    every(ticks: number, run: () => void): () => void
    /** exists reports whether the world has yet to be dropped. */
    exists(): boolean
    /** fill is SetBlock for the box between two corners, of up to 4 million cells. */
    fill(corner: BlockPosFields, opposite: BlockPosFields, b: BlockFields): void
    /** isArena reports whether the world is one, and not part of a save. */
    isArena(): boolean
    /**
     * load brings the box between two corners into memory, and then calls a function, which may be at once.
     * The box stays for five seconds after that, or as long as a player is near.
     */
    load(corner: BlockPosFields, opposite: BlockPosFields, then: (error: Error) => void): void
    /** playSound plays a sound to those who are near a place. */
    playSound(at: VecFields, s: SoundFields): void
    /** players lists those in the world, in order of arrival. */
    players(): Array<Player>
    /** rule is the value of a game rule, such as keepInventory. All dimensions of a save share their rules, time and spawn point. */
    rule(name: string): string
    /**
     * run runs a command at the world's spawn point, with a command block's permission, for what the API has no
     * method for: worldborder, weather, difficulty, or setblock with tags. The error is the command's refusal.
     */
    run(line: string): string
    /** setBlock changes a cell, and updates its neighbours. What was there drops nothing. */
    setBlock(pos: BlockPosFields, b: BlockFields): void
    /** setRule changes one of vanilla's game rules. */
    setRule(name: string, value: string): void
    /** setSpawn moves the spawn point. */
    setSpawn(pos: BlockPosFields): void
    /** setTime changes the time of day. Players see it within a second. */
    setTime(ticks: number): void
    /** showParticles shows particles to those within 16 blocks. */
    showParticles(at: VecFields, particles: ParticlesFields): void
    /** spawn is the middle of the block at the world's spawn point. */
    spawn(): Location
    /** summon adds an entity as the summon command does. Tags may be empty, or such as {NoAI:1,CustomName:Shop}. */
    summon(kind: string, at: VecFields, tags: string): Entity
    /** surface is the cell above the highest solid block of a column. */
    surface(x: number, z: number): BlockPos
    /** time is that of day, in ticks: 6,000 is noon and 18,000 midnight. */
    time(): number
  }
}

/** The machine that the server runs on, as far as its owner has granted it. */
declare const host: mc47.Host

/** The server's log. */
declare const console: Record<"log" | "info" | "warn" | "error", (...values: any[]) => void>

/** In a *.test.js file: adds a test, which gets a server of its own. */
declare function test(name: string, body: (server: mc47.TestServer) => void): void

/** In a *.test.js file: fails the test unless the condition holds. */
declare const assert: {
  (condition: any, message?: string): void
  /** Compares values, and arrays and objects by their contents. */
  equal(actual: any, expected: any): void
  /** Looks for an item in an array, or for a string in a string. */
  includes(whole: readonly any[] | string, part: any): void
}
