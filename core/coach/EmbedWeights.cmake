# Writes the file INPUT in the source OUTPUT, eight bytes to a number. A number for each byte would take far longer to
# compile, and MSVC refuses a string of this length.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(..)(..)(..)(..)(..)(..)(..)(..)" "0x\\8\\7\\6\\5\\4\\3\\2\\1,\n" words ${bytes}0000000000000000)
string(FIND "${words}" "," end REVERSE)
string(SUBSTRING "${words}" 0 ${end} words)
file(WRITE ${OUTPUT} "#include \"core/coach/LearntWeights.h\"\nconst std::uint64_t atelier::coach::learntWords[] = {${words}};\n")
