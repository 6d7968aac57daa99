// Package cfb8 encrypts many connections at once. CFB8 takes a whole AES block
// for each byte, and each byte waits for the one before. But connections do not
// wait for each other, so a processor can work on eight in the time of one.
package cfb8
