# Writes the file INPUT as a string in the source OUTPUT. A list of numbers would take far longer to compile.
file(READ ${INPUT} bytes HEX)
string(REGEX REPLACE "(..)(..)(..)(..)" "\\\\x\\1\\\\x\\2\\\\x\\3\\\\x\\4" bytes ${bytes})
file(WRITE ${OUTPUT} "#include \"core/coach/LearntWeights.h\"\nconst char atelier::coach::learntWeights[] = \"${bytes}\";\n")
