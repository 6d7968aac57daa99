const NEWCOMER = { rating: 1000, wins: 0, losses: 0 }
const MOST_AT_STAKE = 32

/** Elo ratings, kept in the plugin's store. */
export class Ratings {
  /** @param {mc47.Store} store */
  constructor (store) {
    this.store = store
  }

  /** @param {mc47.Player} player */
  of (player) {
    return this.store.get(player.uuid(), NEWCOMER)
  }

  /** Returns the points that change hands. @param {mc47.Player} winner @param {mc47.Player} loser */
  record (winner, loser) {
    const won = this.of(winner)
    const lost = this.of(loser)
    const chanceOfLosing = 1 / (1 + 10 ** ((won.rating - lost.rating) / 400))
    const points = Math.round(MOST_AT_STAKE * chanceOfLosing)
    this.store.set(winner.uuid(), { ...won, rating: won.rating + points, wins: won.wins + 1 })
    this.store.set(loser.uuid(), { ...lost, rating: lost.rating - points, losses: lost.losses + 1 })
    return points
  }
}
