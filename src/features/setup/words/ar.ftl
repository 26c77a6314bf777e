start-game = ابدأ { $shape }
game-goes-to-history = تنتقل لعبتك الحالية إلى السجل، ويمكنك استئنافها من هناك.
