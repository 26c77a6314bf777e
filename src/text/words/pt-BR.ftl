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

up = Cima
down = Baixo
left = Esquerda
right = Direita
empty-cell = vazia
list-separator = {", "}
sentence-separator = {" "}
points = { $points ->
    [0] { $points } pontos
    [one] { $points } ponto
   *[other] { $points } pontos
}
percent = { $percent }%
stopwatch = { $digits }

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
record-score = { $points ->
    [one] { $points } ponto, seu recorde
   *[other] { $points } pontos, seu recorde
}
cheer-best = Novo recorde!
last-game-in-history = Sua última partida está no histórico.
go-back = Voltar
move-limit-reached = { $moves ->
    [one] Esta partida chegou ao limite de { $moves } jogada.
   *[other] Esta partida chegou ao limite de { $moves } jogadas.
}
dismiss = Fechar

beat = Supere { $points }
send-it-back = Responder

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

retry = Tentar de novo

review = Revisão

goal-make = Faça um { $tile }.

daily-of = Partida de { $day }
see-result = Ver resultado
share-picture = Enviar imagem
language-failed = Não foi possível baixar o idioma escolhido.
features-loading = Carregando…
features-failed = Não foi possível carregar o menu e as dicas. Você pode continuar jogando.

journal-failing = O armazenamento está bloqueado ou cheio, então as jogadas não estão sendo salvas enquanto você joga.
archive-failing = O armazenamento está bloqueado, cheio ou com falha, então as partidas não estão sendo salvas no histórico.
notes-not-saved = O armazenamento está bloqueado, cheio ou com falha, então problemas, lições e favoritas só duram nesta visita.
game-missing = Essa partida não está neste aparelho.
save-damaged = Não foi possível ler um jogo salvo danificado. Ele foi mantido sem alterações.
save-newer = Não foi possível ler um jogo salvo por uma versão mais nova. Ele foi mantido sem alterações.
save-salvaged = { $moves ->
    [0] Uma partida salva estava danificada. { $moves } jogadas foram recuperadas, e o resto ficou guardado à parte.
    [one] Uma partida salva estava danificada. { $moves } jogada foi recuperada, e o resto ficou guardado à parte.
   *[other] Uma partida salva estava danificada. { $moves } jogadas foram recuperadas, e o resto ficou guardado à parte.
}
save-forked = Esta partida também foi jogada em outra aba. As duas versões estão no histórico.
export = Exportar
installed-apart = Este app guarda as próprias partidas. Para trazer as suas, exporte-as no navegador e importe o arquivo aqui.
import = Importar
new-version = Há uma nova versão do jogo.
reload = Recarregar
game-not-allowed = Este site só permite aqui as próprias partidas.
not-first-try = Não é a primeira tentativa
with-top-tile = Maior peça { $tile }
standing-practice = Treino
standing-autoplay = Treino, com jogo automático
