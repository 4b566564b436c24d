#include "core/storage/BoardText.h"
#include "core/storage/InputError.h"
#include "tests/fuzz/Fuzzer.h"

#include <bit>

using namespace atelier;

int LLVMFuzzerTestOneInput(const std::uint8_t *data, std::size_t size)
{
    Board board;
    try {
        board = BoardText::parseFile(bytesOf(data, size));
    } catch (const InputError &error) {
        constexpr int longestMessage = 400;
        require(!error.message().isEmpty() && error.message().size() < longestMessage,
                "a refusal is one short message");
        return 0;
    }
    require(board.size() >= Board::minSize && board.size() <= Board::maxSize, "a board has 3 to 8 cells a side");
    for (const Tile tile : board.cells())
        require(tile == 0 || (tile >= 2 && tile <= BoardText::maxTile && std::has_single_bit(tile)),
                "cells hold tiles");
    require(BoardText::parse(BoardText::format(board)) == board, "a board is read back from its list");
    require(BoardText::parse(BoardText::formatTable(board)) == board, "a board is read back from its table");
    return 0;
}
