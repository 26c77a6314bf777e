grade-best = a melhor
grade-good = boa
grade-inaccuracy = imprecisão
grade-mistake = erro
grade-blunder = erro grave
grade-forced = forçada
grade-as-good = igual
grade-blocked = bloqueada
number = { $number }
seconds = { $seconds }{"\u00A0"}s
minutes = { $minutes }{"\u00A0"}min
hours-and-minutes = { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
exact-percent = { $share }%
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, poucos 4

watch = Assistir

said-hint = Dica: { $direction }.

thinking = Pensando…
how-moves-compare = Comparação das jogadas
graded-move = { $direction }: { $rating }
why-close = Aqui nenhuma jogada é ruim. “{ $best }” ganha por pouco.
why-deep = Ainda não dá para ver no tabuleiro, mas “{ $best }” se sai melhor daqui a algumas jogadas.
autoplay = Jogo automático
stop = Parar
speed = Velocidade
pace-slow = Lenta
pace-brisk = Média
pace-fast = Rápida
pace-max = Máx.
loading-solver = Carregando o motor
loading-solver-from = Carregando o motor para peças a partir de { $tile }
solver-not-downloaded = O motor não iniciou porque não foi baixado. Verifique a conexão.
solver-size-not-downloaded = O motor para tabuleiros { $rows }×{ $cols } não foi baixado. Verifique a conexão.
solver-tiles-not-downloaded = O motor para peças a partir de { $tile } não foi baixado. Verifique a conexão.
solver-too-big = Este aparelho tem pouca memória para o motor nesta fase do jogo.
solver-crashed = O motor não iniciou. Tente de novo ou recarregue.
solver-silent = O motor parou de responder.

reason-only-move = “{ $played }” é a única jogada.
reason-best-move = “{ $played }” é a melhor jogada.
reason-as-good = “{ $played }” vale tanto quanto “{ $best }”, a melhor jogada.
reason-risk = “{ $played }” pode encerrar a partida em até três jogadas: { $risk }% de risco, mesmo com todo o cuidado. Com “{ $best }”, é de { $other }%.
reason-corner = “{ $played }” tira o { $tile } do canto. “{ $best }” o mantém lá.
reason-corner-taken = “{ $played }” tira o { $tile } do canto e deixa um { $intruder } entrar atrás dele. “{ $best }” preserva o canto.
reason-gap = “{ $played }” tira o { $tile } do seu lugar na borda. “{ $best }” mantém essa casa ocupada.
reason-gap-taken = “{ $played }” tira o { $tile } do seu lugar na borda e deixa um { $intruder } entrar atrás dele. “{ $best }” mantém essa casa ocupada.
reason-missed-merge = “{ $played }” deixa de juntar duas peças de { $tile }. “{ $best }” junta as duas.
reason-crowded = { $cells ->
    [one] “{ $played }” deixa só { $cells } casa vazia para a peça nova. “{ $best }” deixa { $other }.
   *[other] “{ $played }” deixa só { $cells } casas vazias para a peça nova. “{ $best }” deixa { $other }.
}
reason-stuck = “{ $played }” pode deixar você sem jogada que mantenha o { $tile } no canto. Isso acontece em { $risk }% das vezes, contra { $other }% após “{ $best }”.
reason-open-row = “{ $played }” deixa um buraco na fileira do seu { $tile }. Com “{ $best }”, ela fica cheia.
reason-open-row-forced = { $moves ->
    [one] “{ $played }” deixa um buraco na fileira do seu { $tile }, e { $moves } jogada depois você teve de tirá-lo do canto. Com “{ $best }”, a fileira fica cheia.
   *[other] “{ $played }” deixa um buraco na fileira do seu { $tile }, e { $moves } jogadas depois você teve de tirá-lo do canto. Com “{ $best }”, a fileira fica cheia.
}
reason-chain = “{ $played }” desperdiça uma cadeia. Com “{ $best }”, as peças ficam prontas para se juntar, desde um par de { $smaller } até formar um { $tile }.
reason-pair-apart = “{ $played }” deixa suas duas peças de { $tile } separadas. “{ $best }” as deixa lado a lado, prontas para se juntar.
reason-order = “{ $played }” quebra a ordem: o { $smaller } fica separado do { $tile }. “{ $best }” os deixa lado a lado.
reason-trapped = “{ $played }” deixa uma peça pequena, o { $tile }, presa entre maiores. “{ $best }” evita isso.
reason-corner-missed = “{ $played }” perde a chance de pôr o { $tile } em um canto. “{ $best }” faz isso.
reason-middle = “{ $played }” deixa o { $tile } no meio, atrapalhando tudo. “{ $best }” o deixa na borda.
reason-fewer-pairs = { $count ->
    [0] “{ $played }” não deixa nenhum par para juntar. “{ $best }” deixa { $other }.
    [one] “{ $played }” deixa só { $count } par para juntar. “{ $best }” deixa { $other }.
   *[other] “{ $played }” deixa só { $count } pares para juntar. “{ $best }” deixa { $other }.
}
reason-lower-chance = Com “{ $played }”, é mais difícil chegar a { $goal } do que com “{ $best }”.
reason-exact = “{ $played }” deixa { $share }% de chance, e “{ $best }” deixa { $rest }%.
reason-less-safe = Com “{ $played }”, a chance de sobreviver às próximas jogadas é menor do que com “{ $best }”.

back = Voltar
play-from-here = Jogar daqui

cancel = Cancelar
habit-check-danger = Com o tabuleiro quase cheio, pare e pense onde a próxima peça pode cair e se ainda daria para jogar.
habit-keep-corner = Mantenha sua maior peça no canto. Antes de cada jogada, confira se ela não vai sair do lugar.
habit-fill-row = Complete a linha das peças grandes antes de deslizar ao longo dela, para que nada entre atrás delas.
habit-merge-big-tiles = Quando duas peças grandes se alinharem, junte-as antes que uma peça nova apareça no meio.
habit-keep-order = Mantenha cada peça grande ao lado da de valor logo abaixo, sem peças pequenas no meio.
habit-make-room = Quando faltar espaço, escolha a jogada que junta mais peças.
chance-fell = Sua chance de chegar a { $goal } caiu de { $before }% para { $after }%.
played-move = Você jogou: { $direction }
better-move = Melhor: { $direction }
board-after = O tabuleiro após “{ $direction }”
try-again = Tentar de novo

lesson-corner = O canto
lesson-row = A linha cheia
lesson-chain = A cadeia
lesson-order = Ordem das peças
lesson-room = Abrir espaço
lesson-trouble = Sair do aperto

building-table = Calculando todas as posições
exact-chances = Chance exata de fazer { $tile }
assumes-locked = As chances supõem um jogo perfeito e que as peças grandes não saiam do lugar.
assumes-perfect = As chances supõem um jogo perfeito.

no-move-left = Não há mais jogadas nesta posição.

close = Fechar
back-to-menu = Voltar ao menu
board-size = Tamanho do tabuleiro
share = Compartilhar
confirm-title = Usar ajuda?
confirm-help = Esta partida perderá a marca “Sem ajuda”.
confirm-daily = Seu resultado na partida do dia dirá que você teve ajuda.
use-help = Usar ajuda
rows = Linhas
columns = Colunas
odds = Frequência do 4
odds-classic = Clássica: 1 em 10
odds-rare = Rara: 1 em 64
result-shared = { $points ->
    [0] { $points } pontos, maior peça { $tile }
    [one] { $points } ponto, maior peça { $tile }
   *[other] { $points } pontos, maior peça { $tile }
}
last-position = Última posição
resume = Retomar
picture-saved = Imagem salva e link copiado.
more-ways = Mais
copied = Copiado para a área de transferência.
copy-by-hand = Sem acesso à área de transferência. Copie isto manualmente:
open = Abrir
coach = Treinador
coach-about = Segura um erro grave com um aviso, no máximo duas vezes a cada 100 jogadas. Um aviso conta como ajuda.

archive-refused = Não foi possível fazer isso: o armazenamento está bloqueado, cheio ou com falha.
screen-missing = Esse endereço não é uma tela deste jogo.
download-failed = O navegador não deixou salvar o arquivo.
importing = Importando…
exporting = Exportando…
upgrading = Movendo suas partidas para o novo histórico…

cause-size-syntax = O tamanho é linhas x colunas, como 4x4.
cause-size-range = O tamanho deve ser de 2 a 8 linhas e colunas.
cause-odds = A frequência do 4 deve ser “classic” ou “rare”.
cause-direction = A direção deve ser “up”, “down”, “left” ou “right”.
cause-cell-count = Um tabuleiro { $rows }×{ $cols } tem { $cells } casas, não { $found }.
cause-cell-syntax = Uma casa se escreve com 0-9 ou a-z, não com “{ $letter }”.
cause-tiles-too-large = As peças podem somar no máximo 2^35.
cause-seed = Uma semente é um número inteiro de 0 a 18446744073709551615.
cause-goal = A meta é uma peça de 4 ou mais, como 512.
cause-no-tiles = O tabuleiro precisa de pelo menos uma peça.
cause-autoplay = O jogo automático só aceita “max”.
cause-empty = Não há conteúdo.
cause-foreign = Não é um replay, link ou backup do 2048.
cause-other-format = É um replay do 2048next, um formato que este jogo não lê.
cause-newer = Vem de uma versão mais nova do jogo.
cause-cut-off = { $moves ->
    [0] Está cortado antes da primeira jogada.
   *[other] Está cortado na jogada { $number }.
}
cause-damaged = Está danificado ou cortado: a soma de verificação não confere.
cause-stray = { $number ->
    [0] Há um “{ $letter }” indevido no início.
   *[other] Há um “{ $letter }” indevido na jogada { $number }.
}
cause-idle-move = A jogada { $number } é inválida, pois não move nenhuma peça.
cause-illegal-tile = { $number ->
    [0] Uma peça inicial não é um 2 ou 4 em uma casa vazia.
   *[other] A jogada { $number } é inválida, pois a peça nova não é um 2 ou 4 em uma casa vazia.
}
cause-too-many-moves = Passa do limite de 2.000.000 de jogadas.
cause-too-large = Passa do limite de 16 MB.
cause-not-for-verse = Um replay do 2048verse começa com duas peças pequenas em um tabuleiro de no máximo 8×8.
cause-backup-cut-off = { $games ->
    [0] O backup está cortado após { $games } partidas.
    [one] O backup está cortado após { $games } partida.
   *[other] O backup está cortado após { $games } partidas.
}
cause-backup-place = { $games ->
    [0] A falha aparece após { $games } partidas.
    [one] A falha aparece após { $games } partida.
   *[other] A falha aparece após { $games } partidas.
}
cause-not-a-tile = “{ $word }” não é uma peça. As peças são 2, 4, 8 etc., e uma casa vazia é 0 ou um ponto.
cause-ragged = As linhas não têm o mesmo tamanho: a linha { $row } tem { $found }, e a primeira tem { $cells }.
cause-no-shape = { $found ->
    [0] Tem { $found } casas, o que não forma um tabuleiro quadrado. Escreva uma linha do tabuleiro por linha de texto.
    [one] Tem { $found } casa, o que não forma um tabuleiro. Escreva uma linha do tabuleiro por linha de texto.
   *[other] Tem { $found } casas, o que não forma um tabuleiro quadrado. Escreva uma linha do tabuleiro por linha de texto.
}
cause-two-readings = “{ $word }” pode ser lido de duas formas. Escreva os números das peças separados por espaços, com 0 para as casas vazias.
cause-too-long = O texto é longo demais para ser uma só posição.
daily-unhelped = Primeira tentativa, sem ajuda
daily-helped = Primeira tentativa, com ajuda
challenge = Desafio
with-help = Com ajuda
link-is-long = Alguns chats cortam um link tão longo. Um arquivo abre a mesma partida.
save-as-file = Salvar arquivo
frame-forgets = O Safari pode esquecer partidas jogadas dentro de outro site.
open-own-page = Abrir o jogo
tile = { $tile }
cause-open-fun-game = É um replay do 2048 Open Fun Game (andstatus), um formato que este jogo não lê.
take-lesson = Lição: { $lesson }
take-puzzles = Três problemas: { $lesson }
play-a-game = Jogar uma partida
take-drill = Treinar um final
grade-doubtful = duvidosa
study-barred = Este site só permite isso quando o jogo termina.
grades-approximate = Estas notas são aproximadas: aqui o motor não é forte o bastante para ter certeza.
link-refused = Não é possível abrir esse link.
standing-replay = Replay
reason-deep = Ainda não dá para ver no tabuleiro, mas “{ $best }” se sai melhor que “{ $played }” daqui a algumas jogadas.
level = Você chegou a { $tile } em { $made } das últimas { $of } partidas.
take-stage = Praticar de { $tile } a { $goal }
frame-may-block-files = Se nenhum arquivo chegou, este site bloqueia downloads do seu frame.
copy-as-text = Copiar como texto
start-over = Recomeçar
