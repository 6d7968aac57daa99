const piece = (type, enchantments) => ({ type, enchantments, unbreakable: true })

const armour = (material, enchantments) => ({
  helmet: piece(`${material}_helmet`, enchantments),
  chestplate: piece(`${material}_chestplate`, enchantments),
  leggings: piece(`${material}_leggings`, enchantments),
  boots: piece(`${material}_boots`, enchantments)
})

/**
 * A kit's knockback is what differs from vanilla's.
 * @type {Record<string, {title: string, gear: mc47.KitFields, knockback: mc47.KnockbackFields}>}
 */
export const kits = {
  sword: {
    title: 'Sword',
    gear: { items: [piece('diamond_sword')], ...armour('iron') },
    knockback: { horizontal: 0.35, vertical: 0.35 }
  },
  combo: {
    title: 'Combo',
    gear: {
      items: [piece('iron_sword'), { type: 'golden_apple', count: 8 }],
      ...armour('diamond', { protection: 2 }),
      effects: [{ type: 'speed', level: 2 }]
    },
    knockback: { horizontal: 0.3, vertical: 0.25, hitDelay: 2 }
  },
  archer: {
    title: 'Archer',
    gear: { items: [piece('bow', { infinity: 1 }), piece('fishing_rod'), { type: 'arrow' }], ...armour('leather') },
    knockback: { rods: true }
  }
}
