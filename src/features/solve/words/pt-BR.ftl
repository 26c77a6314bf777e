tile-to-place = Peça a colocar
empty-brush = Vazia
use-my-game = Usar minha partida
paste-position = Ou cole uma posição: um link ou linhas de números
share-position = Compartilhar posição
share-exercise = Enviar como exercício
ratings-exact = { $points ->
    [0] Daqui em diante, o jogo perfeito rende em média mais { $points } pontos.
    [one] Daqui em diante, o jogo perfeito rende em média mais { $points } ponto.
   *[other] Daqui em diante, o jogo perfeito rende em média mais { $points } pontos.
}
ratings-expected = { $points ->
    [0] Daqui em diante, o motor prevê cerca de { $points } pontos a mais.
    [one] Daqui em diante, o motor prevê cerca de { $points } ponto a mais.
   *[other] Daqui em diante, o motor prevê cerca de { $points } pontos a mais.
}
solve-my-board = Resolver meu jogo
solve-entering = Toque nas suas peças na ordem de leitura, a partir do canto superior esquerdo.
solve-typing = Ou digite cada número, com um espaço depois de cada casa.
solve-now = Ver a melhor jogada
solve-best = Melhor jogada: { $direction }
solve-played = Joguei “{ $direction }”
solve-other = Ou toque na jogada que você fez:
solve-landing = Agora toque na peça nova, onde ela apareceu na sua partida.
solve-correct = Corrigir peça
solve-start-over = Recomeçar
new-tiles = Peças novas
new-tiles-tapped = Eu coloco
new-tiles-random = Aleatórias

position-refused = Não é possível ler essa posição.
start-refused = Não é possível começar uma partida aqui.
new-tile = A peça nova
use-screenshot = Usar uma captura
other-picture = Escolher outra
reading-picture = Lendo sua imagem…
your-picture = O tabuleiro da sua imagem.
which-tile = A linha { $row }, coluna { $column } está difícil de ler. Qual é a peça?
picture-no-board = Nenhum tabuleiro de 2048 foi encontrado nessa imagem. O melhor é uma captura de tela, com até 8 linhas e colunas.
picture-cut-off = O tabuleiro dessa imagem está cortado. Tire uma que o mostre inteiro.
picture-too-large = Essa imagem é grande demais. O limite é de { $megabytes } MB e { $megapixels } megapixels.
picture-unreadable = Este navegador não consegue abrir essa imagem. Ela está danificada ou em um formato que ele não conhece. PNG e JPEG sempre funcionam.
reader-not-downloaded = O leitor de imagens não foi baixado. Verifique a conexão.
reader-failed = O leitor de imagens não iniciou.
picture-hidden = A privacidade deste navegador esconde as imagens da página. Permita dados de canvas para este site e escolha a imagem de novo.
