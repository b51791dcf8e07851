include lib/rules.mk
CC = cc
build: main.o
	$(CC) main.o
