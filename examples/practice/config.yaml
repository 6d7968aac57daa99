# Seconds between arriving in the arena and the fight.
countdown: 3

# Seconds of fighting after which a duel is a draw.
time-limit: 300
