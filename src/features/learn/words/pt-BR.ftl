lessons = Lições
lesson-done = Feita
idea-corner = Sua maior peça demora para se juntar a outra, então deve ficar onde menos atrapalha. Escolha um canto e deslize para ele sempre que puder.
idea-row = Uma linha cheia e sem pares não desliza. Com a linha da sua maior peça cheia, você tem três jogadas seguras em vez de duas.
idea-chain = Quando cada peça está ao lado da de valor seguinte, uma pequena junção puxa todas as outras. Comece pela menor.
idea-order = Uma peça só alcança a vizinha se os valores forem próximos. Mantenha as grandes em ordem decrescente e deixe uma saída para as pequenas isoladas.
idea-room = São as casas vazias que mantêm você no jogo. Com o tabuleiro lotado, procure a jogada que junta mais peças ou que prepara várias junções de uma vez.
idea-trouble = Quando algo der errado, vá com calma. Veja onde a próxima peça pode cair, abra espaço primeiro e só depois arrume.
goal-corner = Leve o { $tile } para um canto.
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
lesson-finished = Muito bem! A lição terminou.
show-me = Mostrar
take-back = Desfazer
next = Próximo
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

drills = Exercícios de finais
drills-about = Para veteranos: cada jogada é comparada ao jogo perfeito.
drill-two-rows = Duas linhas
drill-nine-cells = Nove casas
drill-two-by-four = 2×4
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

learn = Aprender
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
drill-unlucky = Todas as jogadas foram perfeitas. Faltou sorte com as peças novas.
drill-corner-block = Bloco de canto
