recre_module(camping module camping_bots camping_formats)
