"""AGRAM: which card does the dealer play?"""
