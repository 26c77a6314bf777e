### Brazilian Portuguese (você)
### Made by a model, and not yet checked by native speakers.
###
### Glossary
###   tile: peça
###   board: tabuleiro
###   cell: casa
###   move: jogada
###   merge: juntar
###   score: pontos
###   best: recorde
###   help: ajuda
###   hint: dica
###   undo: desfazer
###   review: revisão
###   replay: replay
###   solver: motor
###   coach: treinador
###   puzzle: problema
###   drill: exercício
###   daily game: partida do dia
###   streak: sequência
###   challenge: desafio

## Names

up = Cima
down = Baixo
left = Esquerda
right = Direita
grade-best = a melhor
grade-good = boa
grade-inaccuracy = imprecisão
grade-mistake = erro
grade-blunder = erro grave
grade-forced = forçada
grade-as-good = igual
grade-blocked = bloqueada
empty-cell = vazia
list-separator = {", "}
sentence-separator = {" "}
points = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
moves = { $moves ->
    [0] { $moves } jogadas
    [one] { $moves } jogada
   *[other] { $moves } jogadas
}
days = { $days ->
    [0] { $days } dias
    [one] { $days } dia
   *[other] { $days } dias
}
number = { $number }
percent = { $percent }%
seconds = { $seconds }{"\u00A0"}s
minutes = { $minutes }{"\u00A0"}min
hours-and-minutes = { $hours }{"\u00A0"}h { $minutes }{"\u00A0"}min
exact-percent = { $share }%
tile = { $tile }
stopwatch = { $digits }
shape-classic = { $rows }×{ $cols }
shape-rare = { $rows }×{ $cols }, poucos 4

## The page before the game has started, or when it cannot

page-title = 2048: junte as peças e aprenda a vencer
page-description = Jogue 2048 grátis, sem anúncios e sem cadastro. Partida do dia, desafios para amigos e uma revisão que mostra onde você perdeu. Funciona offline.
page-rules = Deslize as peças para juntar números iguais e chegar a 2048. Dicas, lições e um motor ajudam você a chegar lá. Tudo fica no seu aparelho.
page-loading = Carregando o jogo…
page-no-script-title = O 2048 precisa de JavaScript
page-no-script = Permita o JavaScript nesta página e recarregue.
page-no-wasm-title = O 2048 precisa de WebAssembly
page-no-wasm = Este navegador não tem WebAssembly, ou ele está desativado.
page-too-old-title = Este navegador é antigo demais para o jogo
page-too-old = É preciso ter iOS 16, Safari 16, Chrome 108, Firefox 114 ou mais recente.
page-not-loaded-title = Não foi possível carregar o jogo
page-not-loaded = O download falhou ou o navegador é antigo demais. Verifique a conexão e tente de novo.
page-try-again = Tentar de novo
page-crashed-title = Algo deu errado
page-crashed = Sua partida foi salva após a última jogada. Se recarregar não resolver, comece do zero: ela ficará no histórico.
page-reload = Recarregar
page-start-afresh = Começar do zero

## The first screen

score = Pontos
best = Recorde
gain = +{ $points }
hint = Dica
undo = Desfazer
redo = Refazer
new-game = Novo jogo
mute = Silenciar
menu = Menu
board = Tabuleiro
board-keys = As setas movem as peças. Shift com uma seta lê uma casa, e R lê todas.
move-the-tiles = Mover as peças
invitation = Deslize ou use as setas. Junte peças iguais até chegar a 2048.
you-made = Você fez { $tile }!
win-took = { $moves ->
    [one] Em { $time } e { $moves } jogada
   *[other] Em { $time } e { $moves } jogadas
}
win-on-last-move = Na última jogada: fim de partida.
keep-going = Continuar
play-again = Jogar outra
game-over = Fim de jogo
no-help = Sem ajuda
autoplay-sets-no-best = O jogo automático não vale recorde.
record-score = { $points ->
    [one] { $points } ponto, seu recorde
   *[other] { $points } pontos, seu recorde
}
cheer-best = Novo recorde!
cheer-first-tile = Seu primeiro { $tile }!
split-first = { $tile } em { $time }.
split-ahead = { $tile } em { $time }: { $gap } a menos que seu melhor tempo.
split-behind = { $tile } em { $time }: { $gap } a mais que seu melhor tempo.
last-game-in-history = Sua última partida está no histórico.
go-back = Voltar
move-limit-reached = { $moves ->
    [one] Esta partida chegou ao limite de { $moves } jogada.
   *[other] Esta partida chegou ao limite de { $moves } jogadas.
}
dismiss = Fechar

## Challenges

challenge = Desafio
beat = Supere { $points }
rival-now = Rival nesta jogada: { $points }
challenge-won = Você venceu!
challenge-tied = Deu empate!
challenge-lost = Seu rival venceu
challenge-scores = { $points } a { $rival }.
help-neither = Ninguém teve ajuda.
help-only-you = Só você teve ajuda.
help-only-rival = Só seu rival teve ajuda.
help-both = Os dois tiveram ajuda.
help-not-you-rival-unknown = Você não teve ajuda; seu rival, não se sabe.
help-you-rival-unknown = Você teve ajuda; seu rival, não se sabe.
send-it-back = Responder
challenge-left = Esta é uma partida nova, sem rival.
rematch = Revanche
challenge-is-daily = Este desafio também é sua primeira tentativa na partida do dia.
challenge-shared = { $points ->
    [0] Fiz { $points } pontos no 2048. Você consegue me vencer com as mesmas peças?
    [one] Fiz { $points } ponto no 2048. Você consegue me vencer com as mesmas peças?
   *[other] Fiz { $points } pontos no 2048. Você consegue me vencer com as mesmas peças?
}
challenge-answered = Fiz { $points } contra os seus { $rival } no 2048, com as mesmas peças.
watch = Assistir
shared-game = { $points ->
    [0] Uma partida compartilhada de { $points } pontos
    [one] Uma partida compartilhada de { $points } ponto
   *[other] Uma partida compartilhada de { $points } pontos
}
shared-game-about = { $moves ->
    [0] Chegou a { $tile } e durou { $moves } jogadas.
    [one] Chegou a { $tile } e durou { $moves } jogada.
   *[other] Chegou a { $tile } e durou { $moves } jogadas.
}
watch-from-start = Ver desde o início
play-from-start = Jogar desde o início

## What a screen reader says

said-move = { $direction }.
said-merges = Junção: { $tiles }. Pontos: { $points }.
said-new-tile = Novo { $tile } na linha { $row }, coluna { $col }.
said-cell = { $tile }, linha { $row }, coluna { $col }.
said-row = Linha { $row }: { $tiles }.
said-blocked = { $direction }: jogada bloqueada.
said-game-over = { $points ->
    [0] Fim de jogo, com { $points } pontos.
    [one] Fim de jogo, com { $points } ponto.
   *[other] Fim de jogo, com { $points } pontos.
}
said-win = Você venceu: chegou a { $tile }!
said-undone = { $moves ->
    [0] Desfeito. { $moves } jogadas feitas.
    [one] Desfeito. { $moves } jogada feita.
   *[other] Desfeito. { $moves } jogadas feitas.
}
said-new-game = Nova partida.
said-resumed = Partida retomada.
said-hint = Dica: { $direction }.
said-coach = O treinador segurou essa jogada.
said-autoplay-on = Jogo automático ligado. Aperte qualquer tecla para parar.
said-autoplay-off = Jogo automático parado.
said-move-number = Jogada { $number }.
said-graded-move = Jogada { $number }, { $grade }.
said-review-done = Revisão concluída. Precisão: { $accuracy } de 100.

## Hints, the coach and autoplay

thinking = Pensando…
how-moves-compare = Comparação das jogadas
graded-move = { $direction }: { $rating }
why = Por quê?
why-close = Aqui nenhuma jogada é ruim. “{ $best }” ganha por pouco.
why-deep = Ainda não dá para ver no tabuleiro, mas “{ $best }” se sai melhor daqui a algumas jogadas.
keep-hinting = Sempre
keep-hinting-spoken = Sempre mostrar dicas
coach-plain = “{ $played }” põe a partida em risco. “{ $best }” é bem melhor.
repeat-to-play = Repita a jogada para fazê-la mesmo assim.
autoplay = Jogo automático
stop = Parar
speed = Velocidade
pace-slow = Lenta
pace-brisk = Média
pace-fast = Rápida
pace-max = Máx.
loading-solver = Carregando o motor
loading-full-solver = Carregando o motor completo
rough-advice = Dica aproximada, sem o motor completo.
get-full-solver = Baixar (6 MB)
full-solver-failed = Não foi possível baixar o motor completo, então as dicas e revisões são aproximadas.
full-solver-too-big = Este aparelho tem pouca memória para o motor completo, então as dicas e revisões são aproximadas.
solver-not-downloaded = O motor não iniciou porque não foi baixado. Verifique a conexão.
solver-crashed = O motor não iniciou. Tente de novo ou recarregue.
solver-silent = O motor parou de responder.
solver-other-version = O motor é de outra versão. Recarregue para atualizar.
retry = Tentar de novo

## Why a move got its grade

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
reason-rated-lower = “{ $played }” tem nota cerca de { $percent }% menor que a de “{ $best }”.
reason-fewer-points-expected = { $points ->
    [one] “{ $played }” vale cerca de { $points } ponto a menos que “{ $best }”, se o motor continuar a partida.
   *[other] “{ $played }” vale cerca de { $points } pontos a menos que “{ $best }”, se o motor continuar a partida.
}
reason-fewer-points-exactly = { $points ->
    [one] “{ $played }” rende em média cerca de um ponto a menos que “{ $best }”, com jogo perfeito.
   *[other] “{ $played }” rende em média { $points } pontos a menos que “{ $best }”, com jogo perfeito.
}

## Replays

back = Voltar
opening-game = Abrindo a partida…
review = Revisão
review-is-help = Esta partida não terminou, então a revisão conta como ajuda.
step-back = Voltar jogada
step-forward = Avançar jogada
play = Reproduzir
pause = Pausar
moves-played = Jogada { $moves } de { $total }
move-slider = Jogada
first-tile-at = Primeiro { $tile }, na jogada { $number }
play-from-here = Jogar daqui
analyse-position = Analisar posição

## The review

moves-reviewed = Jogadas revisadas
cancel = Cancelar
review-stopped = { $moves ->
    [0] Parou antes da primeira jogada.
   *[other] Parou na jogada { $moves }.
}
start-again = Recomeçar
review-empty = Esta partida ainda não tem jogadas.
accuracy = Precisão
accuracy-so-far = Até aqui
accuracy-meaning = A precisão mede o quanto suas jogadas se aproximam das do motor, que tira 100.
accuracy-typical = Jogadores simulados que chegam a { $tile } tiram cerca de { $accuracy }.
habit-heading = Um hábito para melhorar
next-step-heading = O que tentar agora
habit-check-danger = Com o tabuleiro quase cheio, pare e pense onde a próxima peça pode cair e se ainda daria para jogar.
habit-keep-corner = Mantenha sua maior peça no canto. Antes de cada jogada, confira se ela não vai sair do lugar.
habit-fill-row = Complete a linha das peças grandes antes de deslizar ao longo dela, para que nada entre atrás delas.
habit-merge-big-tiles = Quando duas peças grandes se alinharem, junte-as antes que uma peça nova apareça no meio.
habit-keep-order = Mantenha cada peça grande ao lado da de valor logo abaixo, sem peças pequenas no meio.
habit-make-room = Quando faltar espaço, escolha a jogada que junta mais peças.
habit-cost = { $games ->
    [one] Isso prejudicou você { $times } { $times ->
        [one] vez
       *[other] vezes
    } nesta partida.
   *[other] Isso prejudicou você { $times } { $times ->
        [one] vez
       *[other] vezes
    } nas suas últimas { $games } partidas revisadas.
}
habit-no-pattern = Seus erros ainda não mostram um padrão. Revise mais algumas partidas para achar um.
take-lesson = Lição: { $lesson }
habit-none = Nenhum hábito atrapalhou de verdade. Continue assim.
turning-points = Momentos decisivos
no-turning-point = Nenhuma jogada decidiu a partida sozinha. Suas chances foram caindo aos poucos.
best-moment = Ótima jogada
best-moment-chance = Seu melhor momento: “{ $played }” manteve em { $chance }% sua chance de chegar a { $goal }. As outras jogadas deixavam no máximo { $other }%.
best-moment-plain = Seu melhor momento: “{ $played }” era muito melhor que qualquer outra jogada.
chance-heading = Sua chance de fazer a próxima peça grande
chance-key = Para um jogador simulado que joga como você jogou aqui e costuma chegar a { $usual }.
chance-fell = Sua chance de chegar a { $goal } caiu de { $before }% para { $after }%.
chance-change = { $before }% → { $after }%
watch-both = Ver as duas jogadas
played-line = O que você jogou
better-line = Com a melhor jogada
tag-played = Você jogou
tag-better = Melhor
review-details = Todas as notas e sua sorte
move-number = Jogada { $number }
played-move = Você jogou: { $direction }
better-move = Melhor: { $direction }
board-after = O tabuleiro após “{ $direction }”
try-again = Tentar de novo
no-clear-answer = Aqui não há uma resposta clara, então a posição não serve como problema.
outlook = Panorama
outlook-key = Quanto mais alto, mais seguro, se o motor continuar a partida. Os números abaixo são as novas maiores peças.
chart-described = Ao longo da partida, de 0 (perdida) a 100.
chart-low = Perto da jogada { $number }, cai até { $percent }.
previous-mistake = Erro anterior
next-mistake = Próximo erro
step-for-grades = Arraste pelo gráfico ou avance passo a passo para ver a nota de cada jogada.
luck-heading = Habilidade e sorte
luck-unkind = De tudo o que pesou contra você, { $percent }% veio das suas jogadas e { $other }%, de onde as peças novas caíram.
luck-very-kind = As peças novas caíram bem e deram mais do que suas jogadas custaram.
luck-kind = As peças novas caíram bem e devolveram { $percent }% do que suas jogadas custaram.
lost-by-moves = Perda por jogadas
lost-by-luck = Perda por azar
helped-by-luck = Ganho por sorte
review-approximate = Estas notas são aproximadas: neste tabuleiro, o motor só usa uma regra geral.
review-rough = Esta revisão é só aproximada, pois falta o motor completo.

## Lessons, puzzles and progress

lessons = Lições
lesson-done = Feita
lesson-corner = O canto
lesson-row = A linha cheia
lesson-chain = A cadeia
lesson-order = Ordem das peças
lesson-room = Abrir espaço
lesson-trouble = Sair do aperto
idea-corner = Sua maior peça demora para se juntar a outra, então deve ficar onde menos atrapalha. Escolha um canto e deslize para ele sempre que puder.
idea-row = Uma linha cheia e sem pares não desliza. Com a linha da sua maior peça cheia, você tem três jogadas seguras em vez de duas.
idea-chain = Quando cada peça está ao lado da de valor seguinte, uma pequena junção puxa todas as outras. Comece pela menor.
idea-order = Uma peça só alcança a vizinha se os valores forem próximos. Mantenha as grandes em ordem decrescente e deixe uma saída para as pequenas isoladas.
idea-room = São as casas vazias que mantêm você no jogo. Com o tabuleiro lotado, procure a jogada que junta mais peças ou que prepara várias junções de uma vez.
idea-trouble = Quando algo der errado, vá com calma. Veja onde a próxima peça pode cair, abra espaço primeiro e só depois arrume.
goal-corner = Leve o { $tile } para um canto.
goal-make = Faça um { $tile }.
goal-full-row = Complete a linha do { $tile }.
goal-side-by-side = Ponha um { $smaller } ao lado do { $tile }.
goal-free = Solte a peça pequena que está presa.
goal-room = { $cells ->
    [one] Consiga { $cells } casa vazia.
   *[other] Consiga { $cells } casas vazias.
}
task-number = { $number } de { $total }
lesson-limit = { $moves ->
    [one] Você tem { $moves } jogada.
   *[other] Você tem { $moves } jogadas.
}
lesson-limit-with-corner = { $moves ->
    [one] Você tem { $moves } jogada. Mantenha o { $tile } no canto.
   *[other] Você tem { $moves } jogadas. Mantenha o { $tile } no canto.
}
lesson-on-track = { $moves ->
    [one] Boa. Resta { $moves } jogada.
   *[other] Boa. Restam { $moves } jogadas.
}
lesson-left-corner = Isso tirou o { $tile } do canto.
lesson-out-of-reach = Depois dessa jogada, não dá para chegar a tempo.
task-done = Muito bem!
lesson-finished = Muito bem! Lição concluída. Agora tente em uma partida.
show-me = Mostrar
take-back = Desfazer
next = Próximo
next-lesson = Próxima lição
back-to-game = Voltar à partida

puzzles = Problemas
find-better-move = Ache a melhor jogada
puzzles-about = { $count ->
    [0] Posições novas, e seus próprios erros na hora de revê-los.
    [one] { $count } dos seus erros está à espera.
   *[other] { $count } dos seus erros estão à espera.
}
puzzle-prompt = Ache a melhor jogada.
puzzle-new = Uma posição nova. Se você errar, ela volta amanhã.
puzzle-from-play = { $count ->
    [0] Esta posição veio da revisão.
    [one] Você já errou esta antes.
   *[other] Você já errou esta antes. Há { $count } para rever hoje.
}
puzzle-right = Acertou!
puzzle-wrong = Não é essa.
puzzle-fall = A chance de um jogador casual chegar a { $goal } cai de { $before }% para { $after }%.
puzzle-also-good = “{ $played }” vale quase o mesmo que “{ $best }”.
puzzle-tally = Acertos: { $count } de { $total }

chart-measure = Mostrar
top-tile = Maior peça
slips = Deslizes a cada 1.000 jogadas: { $habit }
games-reaching = Partidas que chegaram a { $tile }
chart-needs-review = Termine e revise uma partida, e ela aparecerá aqui.
week-of = Semana de { $day }
weekly-average = { $measure }: média por semana

## Exact drills

drills = Exercícios de finais
drills-about = Para veteranos: cada jogada é comparada ao jogo perfeito.
drill-two-rows = Duas linhas
drill-nine-cells = Nove casas
drill-two-by-four = 2×4
building-table = Calculando todas as posições
new-position = Nova posição
drill-goal = Meta
drill-show = Mostrar as chances
drill-after = Após jogar
drill-before = Antes de jogar
drill-make = Faça outro { $tile }.
drill-last-move = Sua última jogada: { $direction }, { $grade }.
drill-shifted = Isso moveu uma peça grande.
drill-lost = Não há mais como chegar a { $tile }.
drill-score = Pontuação
drill-run = Acertos seguidos
drill-longest-run = Maior sequência
drill-scoring = Sua pontuação é quanto da chance ideal suas jogadas preservaram. Seus erros viram problemas para resolver.
said-drill-score = Pontuação: { $share }%.
chances-now = Chance com cada jogada
chances-before = Chances na sua última jogada
exact-chances = Chance exata de fazer { $tile }
assumes-locked = As chances supõem um jogo perfeito e que as peças grandes não saiam do lugar.
assumes-perfect = As chances supõem um jogo perfeito.

## Solve my board

tile-to-place = Peça a colocar
empty-brush = Vazia
no-move-left = Não há mais jogadas nesta posição.
use-my-game = Usar minha partida
paste-position = Ou cole uma posição: um link ou linhas de números
share-position = Compartilhar posição
share-exercise = Enviar como exercício
ratings-approximate = Estas notas são aproximadas: vêm de uma regra geral.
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

## Panels

learn = Aprender
close = Fechar
back-to-menu = Voltar ao menu
board-size = Tamanho do tabuleiro
daily-game = Partida do dia
history = Histórico
statistics-of = Estatísticas de { $shape }
share = Compartilhar
import-and-export = Importar e exportar
settings = Ajustes

confirm-title = Usar ajuda?
confirm-help = Esta partida perderá a marca “Sem ajuda”.
confirm-daily = Seu resultado na partida do dia dirá que você teve ajuda.
use-help = Usar ajuda

rows = Linhas
columns = Colunas
odds = Frequência do 4
odds-classic = Clássica: 1 em 10
odds-rare = Rara: 1 em 64
start-game = Jogar { $shape }
game-goes-to-history = A partida atual vai para o histórico, onde você pode retomá-la.

daily-about = Hoje todos recebem as mesmas peças. A primeira tentativa é a que vale.
streak = Sequência
next-game-in = Próxima em
daily-of = Partida de { $day }
daily-with-streak = { $days ->
    [0] Partida do dia: jogue a de hoje
    [one] Partida do dia: sequência de { $days } dia
   *[other] Partida do dia: sequência de { $days } dias
}
daily-other-day = Estas são as peças de { $day }, não as de hoje.
daily-today = Jogar a de hoje
daily-unhelped = Primeira tentativa, sem ajuda
daily-helped = Primeira tentativa, com ajuda
day-played = { $day }, jogado
previous-month = Mês anterior
next-month = Próximo mês
daily-play = Jogar a partida de hoje
daily-resume = Retomar a de hoje
share-result = Enviar resultado
see-result = Ver resultado
daily-shared =
    2048 do dia, { $day }
    { $squares }
result-shared = { $points ->
    [0] { $points } pontos, maior peça { $tile }
    [one] { $points } ponto, maior peça { $tile }
   *[other] { $points } pontos, maior peça { $tile }
}
result-shared-with-help = { $points ->
    [0] { $points } pontos com ajuda, maior peça { $tile }
    [one] { $points } ponto com ajuda, maior peça { $tile }
   *[other] { $points } pontos com ajuda, maior peça { $tile }
}
daily-shared-streak = { $days ->
    [one] 🔥 { $days } dia
   *[other] 🔥 { $days } dias seguidos
}

history-empty = Suas partidas aparecerão aqui, concluídas ou não.
history-no-match = Você não tem partidas deste tipo.
filter-all = Todas
filter-starred = Favoritas
filter-unfinished = Em aberto
sort-by = Ordenar por
order-latest = Recentes
star = Favoritar
with-accuracy = Precisão { $accuracy }
history-loading = Buscando suas partidas…
show-more = Ver mais
show-earlier-versions = Ver versões anteriores
show-games = Ver minhas partidas
earlier-versions-about = Os backups trouxeram estas partidas como estavam antes de uma jogada ser desfeita. Elas não contam nas estatísticas.
playing-now = Jogando agora
imported = Importada
daily = Do dia
with-top-tile = Maior peça { $tile }
last-position = Última posição
resume = Retomar
delete = Excluir
games-deleted = { $games ->
    [one] Partida excluída. Seus recordes não mudam.
   *[other] { $games } partidas excluídas. Seus recordes não mudam.
}
undo-delete = Desfazer
games-restored = { $games ->
    [one] Partida recuperada.
   *[other] { $games } partidas recuperadas.
}

games = Partidas
best-without-help = Recorde sem ajuda
finished-games = Concluídas
average = Média
no-figure = –
tiles-reached = Peças alcançadas
fastest-times = Melhores tempos

share-game = A partida inteira
share-game-about = Um link para o replay de todas as jogadas.
share-this-position = Esta posição
share-this-position-about = Um link para continuar deste tabuleiro.
share-challenge = Um desafio
share-challenge-about = Um amigo recebe as mesmas peças e tenta superar você.
a-picture = Uma imagem
a-picture-about = Este tabuleiro, com um link para a partida.
share-picture = Enviar imagem
picture-saved = Imagem salva e link copiado.
embed = Coloque no seu site
embed-about = Código para incorporar o jogo, com este tema.
more-ways = Mais
save-for-verse = Salvar para o 2048verse
save-for-verse-about = Esta partida, como arquivo de replay.
nothing-is-uploaded = A partida vai no próprio link. Nada é enviado a um servidor.
copied = Copiado para a área de transferência.
copy-by-hand = Sem acesso à área de transferência. Copie isto manualmente:

import-file = Importar arquivo
import-file-about = Um backup ou um replay. Você também pode arrastá-lo para a página.
export-everything = Exportar tudo
export-everything-about = Partidas, recordes e ajustes em um só arquivo.
paste-replay = Ou cole um replay ou um link
open = Abrir
import-limits = Importar só acrescenta: nenhuma partida se perde e nenhum recorde diminui. Um backup pode ter qualquer tamanho. Um replay, até 16 MB e 2.000.000 de jogadas.

language = Idioma
language-automatic = O do navegador
language-note = As traduções foram feitas por um modelo de IA e ainda não foram revisadas por falantes nativos.
language-failed = Não foi possível baixar o idioma escolhido.
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
theme-contrast = Contraste
theme-classic = Clássico
animation = Animação
motion-off = Não
motion-fast = Rápida
motion-normal = Normal
motion-slow = Lenta
aids = Desfazer e dicas
aids-about = Também o jogo automático. Desligue para jogar sem ajuda.
coach = Treinador
coach-about = Segura um erro grave com um aviso, no máximo duas vezes a cada 100 jogadas. Um aviso conta como ajuda.
clock = Relógio
clock-about = Mostra seu tempo e o compara com sua melhor marca a cada peça grande.
on-screen-arrows = Setas na tela
on-screen-arrows-about = Botões para as quatro direções.
vibration = Vibração
vibration-about = Um toque leve a cada jogada, se o aparelho permitir.
letter-keys = Teclas de letras
letter-keys-about = WASD, HJKL e os atalhos.

help-rules = Deslize, arraste ou aperte uma seta para mover todas as peças. Duas peças iguais se juntam em uma, e você ganha o valor dela em pontos. Depois surge uma peça nova. Faça 2048 para vencer e continue até não haver mais jogadas.
controls = Teclas e controle
keys-move = Setas, WASD, HJKL
keys-move-meaning = Mover
keys-undo-meaning = Desfazer, refazer
keys-look = Shift + setas
keys-look-meaning = Ler uma casa, sem mover
keys-read-meaning = Ler o tabuleiro todo
help-layout = As letras são as de um teclado QWERTY e mantêm a posição em qualquer outro.
help-pad = No controle, mova com o direcional ou o analógico. Start abre o menu, e os botões superiores passam de um botão a outro.
help-credit = Baseado no jogo de Gabriele Cirulli. Tudo fica neste aparelho.

## Storage, backups and files

journal-failing = O armazenamento está bloqueado ou cheio, então as jogadas não estão sendo salvas enquanto você joga.
archive-failing = O armazenamento está bloqueado, cheio ou com falha, então as partidas não estão sendo salvas no histórico.
notes-not-saved = O armazenamento está bloqueado, cheio ou com falha, então problemas, lições e favoritas só duram nesta visita.
archive-refused = Não foi possível fazer isso: o armazenamento está bloqueado, cheio ou com falha.
game-missing = Essa partida não está neste aparelho.
screen-missing = Esse endereço não é uma tela deste jogo.
save-damaged = Não foi possível ler um jogo salvo danificado. Ele foi mantido sem alterações.
save-newer = Não foi possível ler um jogo salvo por uma versão mais nova. Ele foi mantido sem alterações.
save-salvaged = { $moves ->
    [0] Uma partida salva estava danificada. { $moves } jogadas foram recuperadas, e o resto ficou guardado à parte.
    [one] Uma partida salva estava danificada. { $moves } jogada foi recuperada, e o resto ficou guardado à parte.
   *[other] Uma partida salva estava danificada. { $moves } jogadas foram recuperadas, e o resto ficou guardado à parte.
}
save-forked = Esta partida também foi jogada em outra aba. As duas versões estão no histórico.
export = Exportar
export-partial = Não foi possível ler o histórico, então o arquivo só tem as partidas que esta página conseguiu acessar.
download-failed = O navegador não deixou salvar o arquivo.
backup-due = { $games ->
    [one] Você tem { $games } partida salva só neste navegador. Faça um backup para não perder nada.
   *[other] Você tem { $games } partidas salvas só neste navegador. Faça um backup para não perder nada.
}
installed-apart = Este app guarda as próprias partidas. Para trazer as suas, exporte-as no navegador e importe o arquivo aqui.
import = Importar
importing = Importando…
exporting = Exportando…
upgrading = Movendo suas partidas para o novo histórico…
backup-merged = { $games ->
    [0] Backup lido: { $games } partidas. Novas aqui: { $added }.
    [one] Backup lido: { $games } partida. Novas aqui: { $added }.
   *[other] Backup lido: { $games } partidas. Novas aqui: { $added }.
}
backup-named = “{ $name }” foi importado.
backup-settings-differ = Os ajustes dele são diferentes dos seus.
use-its-settings = Usar esses
backup-stopped = { $games ->
    [one] A importação de “{ $name }” parou após { $kept } de { $games } partida.
   *[other] A importação de “{ $name }” parou após { $kept } de { $games } partidas.
}
replay-kept = “{ $name }” está no histórico.
link-passed-over = “{ $name }” inicia uma partida, então abra-o separadamente.

## Refusals. One sentence says what was refused, and the next says why.

link-refused = Não é possível abrir esse link.
text-refused = Não é possível abrir esse texto.
file-refused = Não é possível abrir “{ $name }”.
position-refused = Não é possível ler essa posição.
start-refused = Não é possível começar uma partida aqui.
verse-refused = Não é possível exportar esta partida.
cause-size-syntax = O tamanho é linhas x colunas, como 4x4.
cause-size-range = O tamanho deve ser de 2 a 8 linhas e colunas.
cause-odds = A frequência do 4 deve ser “classic” ou “rare”.
cause-direction = A direção deve ser “up”, “down”, “left” ou “right”.
cause-cell-count = Um tabuleiro { $rows }×{ $cols } tem { $cells } casas, não { $found }.
cause-cell-syntax = Uma casa se escreve com 0-9 ou a-z, não com “{ $letter }”.
cause-tiles-too-large = As peças podem somar no máximo 2^35.
cause-seed = Uma semente é um número inteiro de 0 a 18446744073709551615.
cause-date = A partida do dia é indicada por uma data de 1970 em diante, como 2026-12-25.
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
cause-unreadable = O navegador não conseguiu ler, ou é uma pasta.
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
